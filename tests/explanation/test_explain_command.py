BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


def test_it_prints_the_sentence_and_an_answer_to_each_question(cli):
    questions = ["--word", "Copenhagen", "--edge", "studied->Bohr"]
    code, out, _ = cli("explain", *BOHR, "--drop", "in", *questions)
    sentence, word, edge = (line for line in out.splitlines() if not line.startswith(" "))
    assert (code, "Copenhagen" in sentence) == (0, False)
    assert word == "'Copenhagen' is pruned: you asked to drop “in”."
    assert edge.startswith("The edge 'studied' -> 'Bohr' (nsubj) is kept: without it,")


def test_with_no_question_it_explains_what_was_pruned(cli):
    out = cli("explain", BOHR[0], "--task", "compress", "--drop", "Copenhagen").out
    assert out.splitlines()[1:] == [
        "'Copenhagen' is pruned: you asked to drop it.",
        "  drop 'Copenhagen': A word or phrase is left out, wherever the inputs have it.",
    ]


def test_it_says_so_if_nothing_was_pruned(cli):
    code, out, err = cli("explain", "Dogs bark.")
    assert (code, out, "no word was pruned" in err) == (0, "Dogs bark.\n", True)


def test_an_infeasible_request_names_the_clash(cli):
    code, out, err = cli("explain", *BOHR, "--max-words", 2, "--keep", "Copenhagen")
    assert (code, out) == (1, "")
    assert "max_words=2 conflicts with keep 'Copenhagen'" in err


def test_an_edge_needs_both_ends(cli):
    code, _, err = cli("explain", *BOHR, "--edge", "studied-")
    assert (code, "HEAD->WORD" in err) == (2, True)
