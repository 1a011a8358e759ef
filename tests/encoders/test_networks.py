import json
import pickle
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from graphfuse.encoders import ENGLISH, Encoder, Entailment, get_encoder, locate_model
from graphfuse.encoders import encoder as encoder_module
from graphfuse.errors import ResourceError
from graphfuse.syntax.sentence import Sentence, Token


def sentence(text, word=r"\w+|\S"):
    found = enumerate(re.finditer(word, text))
    tokens = (Token(i, m[0], m[0], "X", None, "root", *m.span()) for i, m in found)
    return Sentence(text, tuple(tokens))


@pytest.fixture(scope="module")
def english():
    return get_encoder("encoder", "en")


@pytest.fixture(params=["bert", "roberta"])
def reference(request, tmp_path):
    """A small random classifier in `tmp_path`, and a way to run it in `transformers`."""
    transformers, torch = pytest.importorskip("transformers"), pytest.importorskip("torch")
    from tokenizers import Tokenizer

    config = transformers.AutoConfig.for_model(
        request.param,
        vocab_size=30522,
        hidden_size=24,
        intermediate_size=40,
        num_attention_heads=3,
        num_hidden_layers=6,
        initializer_range=0.4,
        id2label=dict(enumerate(["CONTRADICTION", "ENTAILMENT", "NEUTRAL"])),
    )
    torch.manual_seed(0)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    model.save_pretrained(tmp_path)
    tokenizer = Tokenizer.from_file(
        shutil.copy(
            locate_model(ENGLISH) / "tokenizer.json", tmp_path / "tokenizer.json"
        ).as_posix()
    )
    tokenizer.no_padding()

    @torch.no_grad()
    def run(*texts):
        pieces = tokenizer.encode(*texts)
        ids, segments = torch.tensor([pieces.ids]), torch.tensor([pieces.type_ids])
        return model(ids, token_type_ids=segments, output_hidden_states=True)

    return run


def test_states_are_those_of_transformers(reference, tmp_path):
    encoder = Encoder(tmp_path)
    states = reference("Dogs bark unmusically").hidden_states
    pieces = np.stack([states[layer][0, 1:-1].numpy() for layer in encoder.layers])
    expected = np.stack([pieces[:, 0], pieces[:, 1], pieces[:, 2:].mean(axis=1)], axis=1)
    assert pieces.shape[1] > 3
    assert encoder.encode([sentence("Dogs bark unmusically")])[0] == pytest.approx(
        expected, abs=1e-3
    )


def test_verdicts_are_those_of_transformers(reference, tmp_path):
    pair = "Ruiz resigned on Friday.", "Ruiz stepped down."
    contradiction, entailment, neutral = reference(*pair).logits[0].softmax(0).tolist()
    (verdict,) = Entailment(tmp_path).judge([pair])
    assert verdict == pytest.approx((entailment, neutral, contradiction), abs=1e-4)


def test_another_architecture_is_refused_by_name(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    (tmp_path / "model.safetensors").touch()
    with pytest.raises(ResourceError, match="gpt2 that graphfuse cannot run"):
        get_encoder(tmp_path, "en")


def test_a_word_is_nearest_to_its_paraphrase(english):
    first = english.middle(sentence("The court gave an impartial ruling"))
    second = english.middle(sentence("A just verdict came from the court"))
    assert (second @ first[5] / np.linalg.norm(second, axis=1)).argmax() == 2


def test_vectors_depend_on_neither_batch_nor_thread_nor_cache(english, monkeypatch):
    sentences = [sentence(f"Dogs bark {'very ' * n}loudly.") for n in range(8)]
    together = english.encode(sentences)
    monkeypatch.setattr(encoder_module, "CACHE_BYTES", 1)
    forgetful = Encoder(english.folder)
    with ThreadPoolExecutor(4) as threads:
        alone = list(threads.map(lambda one: forgetful.encode([one])[0], sentences))
    assert all(map(np.array_equal, together, alone))
    assert english.encode(sentences[:1])[0] is together[0]
    assert forgetful.encode(sentences[:1])[0] is not alone[0]


def test_every_word_of_a_long_sentence_has_a_vector(english):
    vectors = english.middle(sentence("Dogs bark loudly, " * 150))
    assert vectors.shape == (600, 384)
    assert np.linalg.norm(vectors, axis=1).min() > 1


def test_a_token_has_the_mean_of_its_pieces_or_else_zero(english):
    apart = english.middle(sentence("Dogs re-enter"))
    whole = english.middle(sentence("Dogs re-enter \u200b", word=r"\S+"))
    assert np.allclose(whole, [apart[0], apart[1:].mean(axis=0), np.zeros(384)], atol=1e-6)


def test_what_stands_between_tokens_is_not_read(english):
    marked = sentence("Dogs ** bark", word=r"\w+")
    assert np.array_equal(english.middle(marked), english.middle(sentence("Dogs bark")))


def test_an_encoder_travels_by_its_folder(english):
    assert pickle.loads(pickle.dumps(english)) is english
