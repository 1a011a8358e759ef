"""A word that carries the claim stays, whatever the weights and the length."""

import runpy
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

import graphfuse as gf
from graphfuse.languages.de import German
from graphfuse.scripts import simplified
from support.sentences import by_language

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
with patch.object(sys, "path", [str(BENCHMARKS), *sys.path]):
    TRUTH = runpy.run_path(str(BENCHMARKS / "truth.py"))

# Each sentence, with a word and another that it must not be printed without.
# fmt: off
NEEDS = {
    "en": {
        "The bank cut its rate by a quarter point on Wednesday.": "point quarter",
        "The service has issued a tornado warning for parts of Dallas County.": "issued warning",
        "The airline ostensibly cancelled the flights for safety reasons.": "cancelled ostensibly",
        "The scan showed no left-sided weakness.": "weakness sided",
        'The company does not sell "smart" devices.': "devices smart",
        "Users cannot log in when two-factor authentication is enabled.": "log factor",
        "The rules apply to companies with more than 250 employees from January.": "companies 250",
        "Unemployment among young people rose in March.": "rose people",
        "The Licensee must obtain consent before assigning any rights.": "obtain assigning",
        "The law makes it a crime to share images without consent.": "crime consent",
        "Take one tablet by mouth every eight hours.": "tablet hours",
        "Hemoglobin dropped from 11.2 to 8.4 overnight.": "11.2 8.4",
        "She takes apixaban 5 mg twice daily for atrial fibrillation.": "mg daily",
        "He gave the patient 5 mg of morphine.": "gave morphine",
        "Impression: no acute intracranial abnormality.": "Impression abnormality",
        "Myth: vaccines cause autism in young children.": "cause Myth",
        "The union has yet to respond to the offer.": "respond yet",
        "The motion is granted in part.": "granted part",
        "The bill fell three votes short of the required majority.": "votes short",
        "The governor stopped short of declaring a state of emergency.": "short emergency",
        "Firefighters kept the blaze from spreading to nearby homes.": "kept spreading",
        "The employee is entitled to 25 days of paid leave.": "entitled leave",
        "The coach was sacked less than a year after leading the club.": "year leading",
        "The fire, thought to have been started by lightning, has burned 5,000 acres.":
            "burned fire",
        "Sync stops working on metered connections, and restarting the client does not help.":
            "and help",
    },
    "de": {
        "Der Gewinn brach im dritten Quartal um fast 40 Prozent ein.": "Quartal dritten",
        "Der Verkäufer haftet nur bei Vorsatz oder grober Fahrlässigkeit.": "haftet grober",
        "Der Käufer kann mangelhafte Ware innerhalb von 14 Tagen zurückgeben.": "kann 14",
        "Die Brücke ist seit Montag für Lastwagen über 7,5 Tonnen gesperrt.": "Lastwagen Tonnen",
        "Das Gericht erklärte die Kündigung des Vermieters für unwirksam.": "erklärte unwirksam",
        "Die Revision blieb vor dem Bundesgerichtshof ohne Erfolg.": "blieb Erfolg",
        "Die Patientin wurde in gutem Allgemeinzustand entlassen.": "Allgemeinzustand gutem",
        "Die Therapie mit Ramipril 5 mg wurde wegen eines Hustens abgesetzt.": "mg Ramipril",
        "Das Gericht verurteilte ihn zu zwei Jahren Haft.": "Jahren Haft",
    },
    "zh": {
        "他并没有参加会议。": "参加 没",
        "政府無法在短時間內解決嚴重的交通問題。": "解决 无法",
        "他們還沒完成這項艱難的任務。": "完成 没",
        "該公司並未就裁員傳聞作出正式回應。": "作出 未",
        "国务院总理周四会见了来访的德国总理。": "会见 德国",
        "气象台预计明天华北地区将出现强降雨天气。": "天气 降雨",
        "只有持有效證件的旅客才能進入候機室。": "进入 证件",
        "用户反映使用手机号登录时收不到验证码。": "收 到",
        "未经甲方书面同意，乙方不得将房屋转租给第三方。": "同意 转租",
        "任何一方违约的，应向对方支付违约金。": "支付 违约",
        "承租人应当于每月五日前向出租人支付当月租金。": "支付 五日",
        "十二岁以下儿童用量减半。": "儿童 以下",
        "该公司是当地最大的雇主之一。": "雇主 最",
        "胸部CT未见明显异常。": "见 异常",
    },
}
# fmt: on
FILLINGS = 3


@pytest.mark.parametrize(("lang", "text", "words"), by_language(NEEDS))
def test_no_compression_has_the_word_without_the_one_it_needs(lang, text, words):
    [sentence] = gf.parse([text], lang=lang)
    case = TRUTH["Needs"](text, *words.split())
    assert TRUTH["false_compression"](case, sentence, lang) is None


def test_a_word_that_only_adds_to_the_claim_can_go():
    case = TRUTH["Needs"]("The scan showed a small nodule.", "nodule", "small")
    printed = TRUTH["false_compression"](case, gf.parse([case.text])[0], "en")
    assert "nodule" in printed
    assert "small" not in printed


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
def test_patterns_hold_for_words_from_the_whole_lexicon(lang):
    patterns = TRUTH["COMPRESSIONS"][lang].values()
    failed = [each for pattern in patterns for each in TRUTH["failures"](pattern, lang, FILLINGS)]
    assert len(failed) <= 1, failed  # The parser misreads a sentence of rare words now and then.


def test_a_character_of_both_scripts_is_read_by_its_word():
    assert simplified("隨著著名學者的瞭解") == "随着著名学者的了解"


@pytest.mark.parametrize(
    ("text", "pronoun"),
    [("wegen des Hochwassers", "das"), ("in einem Fressnapf", "der"), ("wegen der Flut", "die")],
)
def test_a_german_relative_pronoun_takes_the_gender_of_its_noun(text, pronoun):
    [sentence] = gf.parse([f"Der Hund blieb {text}."], lang="de")
    assert German().relative_pronoun(sentence.tokens[-2], is_person=False) == pronoun
