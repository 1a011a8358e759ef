import re

import pytest

import graphfuse as gf


def fuse(group, **options):
    fusion = gf.fuse(group.split(), lang="zh", **options)
    assert fusion.verify()
    return fusion


@pytest.mark.parametrize(
    ("group", "accepted"),
    [
        (
            "玻尔在哥本哈根学习物理学。 玻尔学习数学。",
            "玻尔在哥本哈根学习物理学和数学。 玻尔在哥本哈根学习数学和物理学。",
        ),
        (
            "飞机撞上了一家酒店。 飞机载有100名乘客。",
            "飞机撞上了一家酒店，载有100名乘客。",
        ),
        ("居里夫人于1867年出生。 居里夫人在华沙出生。", "居里夫人于1867年在华沙出生。"),
        (
            "鲁迅出生于绍兴。 鲁迅出生于1881年。",
            "鲁迅于1881年出生于绍兴。 鲁迅于绍兴出生于1881年。",
        ),
        (
            "警察逮捕了小偷。 小偷昨天被警察逮捕了。",
            "小偷昨天被警察逮捕了。 警察昨天逮捕了小偷。",
        ),
        ("李明是一名医生。 他住在上海。", "李明是一名医生，住在上海。"),
        ("他买了一辆红色的汽车。 他买了一辆新汽车。", "他买了一辆红色的新汽车。"),
        ("她买了苹果。 她买了香蕉。 她买了橘子。", "她买了苹果、香蕉和橘子。"),
        (
            "中国国家主席习近平访问了俄罗斯。 习近平于周一访问了俄罗斯。",
            "中国国家主席习近平于周一访问了俄罗斯。",
        ),
        (
            "虽然他很累，但是他完成了工作。 他在周五完成了工作。",
            "虽然他很累，但是他在周五完成了工作。",
        ),
    ],
)
def test_a_union_says_each_fact_once(group, accepted):
    assert fuse(group).text in accepted.split()


@pytest.mark.parametrize(
    ("group", "kind", "rivals"),
    [
        ("风暴造成3人死亡。 风暴在俄亥俄州造成5人死亡。", "number", ("3", "5")),
        ("暴雨导致三人死亡。 暴雨导致五人死亡。", "number", ("三", "五")),
        ("会议于5月3日举行。 会议于5月4日举行。", "time", ("3日", "4日")),
        ("鲁迅出生于绍兴。 鲁迅出生于北京。", "place", ("绍兴", "北京")),
        ("政府将提高税率。 政府提高了税率。", "modality", ("将", "了")),
        ("部长没有辞职。 部长周一辞职了。", "polarity", ("没有", "周一")),
    ],
)
def test_inputs_that_disagree_give_one_side_and_a_conflict(group, kind, rivals):
    fusion = fuse(group)
    assert [conflict.kind for conflict in fusion.conflicts] == [kind]
    assert sum(rival in fusion.text for rival in rivals) == 1


def test_a_number_in_characters_agrees_with_its_digits():
    assert not fuse("事故造成12人受伤。 事故造成十二人受伤。").conflicts


@pytest.mark.parametrize(
    "group",
    [
        "华为起诉了三星。 三星在2020年起诉了华为。",
        "警方否认司机喝醉了。 司机被逮捕了。",
        "北京大学成立于1898年。 清华大学成立于1911年。",
        "苹果公司发布了新手机。 华为公司关闭了工厂。",
    ],
)
def test_different_events_stay_apart(group):
    fusion = fuse(group)
    assert set(re.split("[，；]", fusion.text.removesuffix("。"))) == set(
        group.replace("。", "").split()
    )
    assert not fusion.conflicts


def test_an_intersection_keeps_what_is_shared():
    text = fuse(
        "美国总统奥巴马周一抵达北京。 奥巴马抵达北京并会见了习近平。", mode="intersection"
    ).text
    assert text.endswith("奥巴马抵达北京。")


@pytest.mark.parametrize(
    ("query", "answer", "digression"),
    [
        ("谁发现了镭？", "居里夫人发现了镭", "出生"),
        ("居里夫人在哪里出生？", "在华沙出生", "镭"),
        ("居里夫人哪年获得诺贝尔奖？", "在1903年获得了诺贝尔奖", "华沙"),
    ],
)
def test_a_query_picks_its_answer(query, answer, digression):
    group = "居里夫人于1867年在华沙出生。 居里夫人发现了镭。 居里夫人在1903年获得了诺贝尔奖。"
    text = fuse(group, query=query).text
    assert answer in text
    assert digression not in text


@pytest.mark.parametrize("mode", ["skeleton", "gist"])
@pytest.mark.parametrize(
    ("sentence", "negation"),
    [
        ("他并没有参加会议。", "没有"),
        ("警方沒有逮捕這名男子。", "沒有"),
        ("政府無法在短時間內解決嚴重的交通問題。", "無法"),
        ("他們還沒完成這項艱難的任務。", "還沒"),
        ("公司並未公布財務報告。", "並未"),
        ("游客无需办理签证。", "无需"),
        ("他未必知道事情的真相。", "未必"),
        ("孕婦不宜服用這種藥物。", "不宜"),
        ("市民千萬別相信這些謠言。", "別"),
        ("医院收治了三名无症状感染者。", "无症状"),
    ],
)
def test_a_negation_stays_in_any_token_and_either_script(sentence, negation, mode):
    assert negation in gf.compress(sentence, lang="zh", mode=mode).text


def test_a_word_that_only_has_a_negator_in_its_spelling_may_go():
    assert gf.compress("产量不断增加。", lang="zh").text == "产量增加。"
