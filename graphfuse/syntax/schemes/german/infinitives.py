"""The infinitives of German verbs, where spaCy's lemmatizer guesses wrong: "beschloss", "hing"."""

import re
from collections.abc import Iterator

from graphfuse.syntax.nodes import Node

# The infinitive, the participle, the past, and the present if it is irregular or looks so.
_STRONG = """
    befehlen/befohlen/befahl/befiehlt beginnen/begonnen/begann beißen/gebissen/biss/beißt
    bergen/geborgen/barg/birgt bersten/geborsten/barst/birst biegen/gebogen/bog bieten/geboten/bot
    binden/gebunden/band bitten/gebeten/bat blasen/geblasen/blies/bläst bleiben/geblieben/blieb
    braten/gebraten/briet/brät brechen/gebrochen/brach/bricht brennen/gebrannt/brannte
    bringen/gebracht/brachte denken/gedacht/dachte dringen/gedrungen/drang
    empfehlen/empfohlen/empfahl/empfiehlt erlöschen/erloschen/erlosch/erlischt
    erwägen/erwogen/erwog vermissen/vermisst/vermisste/vermisst
    erschrecken/erschrocken/erschrak/erschrickt essen/gegessen/aß/isst fahren/gefahren/fuhr/fährt
    fallen/gefallen/fiel/fällt fangen/gefangen/fing/fängt fechten/gefochten/focht/ficht
    finden/gefunden/fand fliegen/geflogen/flog fliehen/geflohen/floh fließen/geflossen/floss
    fressen/gefressen/fraß/frisst frieren/gefroren/fror gebären/geboren/gebar
    geben/gegeben/gab/gibt gedeihen/gediehen/gedieh gehen/gegangen/ging gelingen/gelungen/gelang
    gelten/gegolten/galt/gilt genesen/genesen/genas genießen/genossen/genoss
    geschehen/geschehen/geschah/geschieht gewinnen/gewonnen/gewann gießen/gegossen/goss
    gleichen/geglichen/glich gleiten/geglitten/glitt graben/gegraben/grub/gräbt
    greifen/gegriffen/griff halten/gehalten/hielt/hält hängen/gehangen/hing heben/gehoben/hob
    heißen/geheißen/hieß helfen/geholfen/half/hilft kennen/gekannt/kannte klingen/geklungen/klang
    kommen/gekommen/kam kriechen/gekrochen/kroch laden/geladen/lud/lädt lassen/gelassen/ließ/lässt
    laufen/gelaufen/lief/läuft leiden/gelitten/litt leihen/geliehen/lieh lesen/gelesen/las/liest
    liegen/gelegen/lag lügen/gelogen/log meiden/gemieden/mied messen/gemessen/maß/misst
    misslingen/misslungen/misslang nehmen/genommen/nahm/nimmt nennen/genannt/nannte
    pfeifen/gepfiffen/pfiff preisen/gepriesen/pries raten/geraten/riet/rät reiben/gerieben/rieb
    reißen/gerissen/riss reiten/geritten/ritt rennen/gerannt/rannte riechen/gerochen/roch
    ringen/gerungen/rang rufen/gerufen/rief schaffen/geschaffen/schuf scheiden/geschieden/schied
    scheinen/geschienen/schien schieben/geschoben/schob schießen/geschossen/schoss
    schlafen/geschlafen/schlief/schläft schlagen/geschlagen/schlug/schlägt
    schleichen/geschlichen/schlich schleifen/geschliffen/schliff schließen/geschlossen/schloss
    schlingen/geschlungen/schlang schmeißen/geschmissen/schmiss
    schmelzen/geschmolzen/schmolz/schmilzt schneiden/geschnitten/schnitt
    schreiben/geschrieben/schrieb schreien/geschrien/schrie schreiten/geschritten/schritt
    schweigen/geschwiegen/schwieg schwellen/geschwollen/schwoll/schwillt
    schwimmen/geschwommen/schwamm schwinden/geschwunden/schwand schwingen/geschwungen/schwang
    schwören/geschworen/schwor sehen/gesehen/sah/sieht senden/gesandt/sandte singen/gesungen/sang
    sinken/gesunken/sank sitzen/gesessen/saß sprechen/gesprochen/sprach/spricht
    springen/gesprungen/sprang stechen/gestochen/stach/sticht stehen/gestanden/stand
    stehlen/gestohlen/stahl/stiehlt steigen/gestiegen/stieg sterben/gestorben/starb/stirbt
    stinken/gestunken/stank stoßen/gestoßen/stieß/stößt streichen/gestrichen/strich
    streiten/gestritten/stritt tragen/getragen/trug/trägt treffen/getroffen/traf/trifft
    treiben/getrieben/trieb treten/getreten/trat/tritt trinken/getrunken/trank trügen/getrogen/trog
    tun/getan/tat verderben/verdorben/verdarb/verdirbt vergessen/vergessen/vergaß/vergisst
    verlieren/verloren/verlor verzeihen/verziehen/verzieh wachsen/gewachsen/wuchs/wächst
    waschen/gewaschen/wusch/wäscht weichen/gewichen/wich weisen/gewiesen/wies wenden/gewandt/wandte
    werben/geworben/warb/wirbt werfen/geworfen/warf/wirft wiegen/gewogen/wog winden/gewunden/wand
    wissen/gewusst/wusste/weiß ziehen/gezogen/zog zwingen/gezwungen/zwang
"""
_PARTS = [verb.split("/") for verb in _STRONG.split()]
_PARTICIPLES = {participle.casefold(): verb for verb, participle, *_ in _PARTS}
_FINITE = {
    form.casefold(): verb
    for verb, _, past, *present in _PARTS
    for form in (past, past.removesuffix("e") + "en", *present)
}
_SEPARABLE = (
    "ab|an|auf|aus|bei|bekannt|dar|durch|ein|fern|fest|fort|frei|gegen|heim|her|hin|hoch|los|mit|"
    "nach|nieder|statt|teil|über|um|unter|vor|wahr|weg|weiter|wieder|zu|zurück|zusammen"
)
_INSEPARABLE = "be|emp|ent|er|ge|hinter|miss|ver|voll|wider|zer"
_PREFIXES = re.compile(f"(?:{_SEPARABLE}|{_INSEPARABLE})*")
_WITH_ZU = re.compile(f"((?:{_SEPARABLE})+)zu(.{{3,}}n)")
_WEAK_PARTICIPLE = re.compile(f"((?:{_SEPARABLE})*)(?:ge)?(.{{3,}}?)e?t")
_WEAK_FINITE = re.compile("()(.{3,}?)(?:e?ten?|e?t|en?)?")
_LONGEST_PREFIXES = 16


def mend_infinitive(node: Node) -> None:
    if not node.tag.startswith("VV") or not node.lemma or not node.form.isalpha():
        return
    form, lemma = node.form.lower(), node.lemma.lower()
    tense = node.features.get("Tense")
    # "Verabschieden" and "gelangen" only look like pasts.
    is_plural_present = tense == "Pres" and form.endswith("en")
    if node.tag in ("VVINF", "VVIZU") or is_plural_present:
        split = _WITH_ZU.fullmatch(form) if lemma == form else None
        node.lemma = split[1] + split[2] if split else lemma
    elif strong := list(_strong_infinitives(form, is_participle=node.tag == "VVPP")):
        node.lemma = lemma if lemma in strong and lemma != form else strong[0]
    elif lemma.endswith("n") and not (lemma == form and tense == "Past"):
        node.lemma = lemma
    elif weak := (_WEAK_PARTICIPLE if node.tag == "VVPP" else _WEAK_FINITE).fullmatch(form):
        node.lemma = weak[1] + weak[2] + ("n" if re.search("[^aeiou]e[lr]$", weak[2]) else "en")


def _strong_infinitives(form: str, *, is_participle: bool) -> Iterator[str]:
    for cut in range(min(len(form), _LONGEST_PREFIXES)):
        prefixes, rest = form[:cut], form[cut:].casefold()
        if not is_participle:
            verb = _FINITE.get(rest)
        else:  # After an inseparable prefix, a participle has no "ge".
            verb = _PARTICIPLES.get(rest) or (_PARTICIPLES.get("ge" + rest) if cut else None)
        if verb and _PREFIXES.fullmatch(prefixes):
            yield prefixes + verb
