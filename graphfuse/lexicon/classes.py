"""Classes of meaning that WordNet does not mark, each named by the senses at its top.

They are senses and not words, so a class holds for every kind below them, in every language.
"""

from graphfuse.syntax.wordlists import table, word_set

#: Within one field, a thing is of just one kind: what is oil is not gold. That does not hold of
#: people, groups or events, since a mother can be a teacher and a crash a disaster.
FIELDS = table(
    {
        "drug": "drug.n.01",
        "meal": "meal.n.01",
        "food": "food.n.01 food.n.02",
        "substance": "substance.n.01 substance.n.07 fluid.n.02 precious_metal.n.01",
        "animal": "animal.n.01",
        "plant": "plant.n.02",
        "body part": "body_part.n.01",
        "disease": "disease.n.01",
        "colour": "color.n.01 chromatic.a.03 achromatic.a.01",
        "weekday": "day_of_the_week.n.01",
        "month": "calendar_month.n.01",
        "season": "season.n.02",
        "day": "today.n.02 yesterday.n.01 tomorrow.n.01 today.r.02 yesterday.r.01 tomorrow.r.01",
        "time of day": "morning.n.01 afternoon.n.01 evening.n.01 night.n.01 noon.n.01",
        "period": "time_unit.n.01 week.n.01 year.n.01 decade.n.01 century.n.01 periodic.a.01",
        "unit": "unit_of_measurement.n.01",
        "number": "integer.n.01 cardinal.a.02",
        "rank": "ordinal.a.02",
        "direction": "compass_point.n.01",
        "language": "natural_language.n.01",
        "religion": "religion.n.01",
        "sport": "sport.n.01",
        "vehicle": "vehicle.n.01 public_transport.n.01",
        "weapon": "weapon.n.01",
        "instrument": "musical_instrument.n.01",
        "garment": "garment.n.01 footwear.n.02 headdress.n.01",
        "furniture": "furniture.n.01",
        "kin": "parent.n.01 child.n.02 sibling.n.01 brother.n.01 sister.n.01 spouse.n.01",
    }
)
#: The fields in which a part excludes its whole: what is in Paris is in France, but a metre is no
#: kilometre.
MEASURES = word_set("unit period")
#: The field of named places, and the categories in which WordNet files them.
PLACE = "place"
PLACE_CATEGORIES = word_set("noun.location noun.object")

#: What can befall a person or thing only once.
ONCE_ONLY = word_set("""
    die.v.01 kill.v.01 be_born.v.01 give_birth.v.01 bury.v.02 establish.v.01 establish.v.02
    invent.v.01 destroy.v.01 destroy.v.02 explode.v.01 explode.v.02 detonate.v.02 crash.v.01
    sink.v.02 sink.v.04
""")

#: The two ends of a scale, as "+" and "-". WordNet's own antonyms pair single words, and so miss
#: most of the ways to say yes and no, or up and down.
SIDES = table(
    {
        "+consent": """accept.v.01 accept.v.02 approve.v.01 authorize.v.01 permit.v.01
            legislate.v.01 ordain.v.01 sign.v.02 adopt.v.01 agree.v.01 back.v.01 uphold.v.03""",
        "-consent": """reject.v.01 refuse.v.01 refuse.v.02 disapprove.v.02 veto.v.01 forbid.v.01
            oppose.v.01 revoke.v.02 overrule.v.01 prevent.v.01 prevent.v.02""",
        "+amount": """increase.v.01 increase.v.02 rise.v.01 rise.v.02 grow.v.02 raise.v.01
            advance.v.12 gain.v.07 jump.v.04 addition.n.03 increase.n.02 increase.n.03
            raise.v.02 rally.v.04 strengthen.v.01 strengthen.v.02 appreciate.v.04""",
        "-amount": """decrease.v.01 decrease.v.02 descend.v.01 decline.v.04 drop.v.03 reduce.v.01
            lower.v.02 shrink.v.04 plummet.v.01 slump.v.03 decrease.n.01 decrease.n.02 drop.n.03
            drop.v.02 skid.v.04 weaken.v.01 depreciate.v.03""",
        "+claim": "confirm.v.01 admit.v.01 affirm.v.02",
        "-claim": "deny.v.01 deny.v.02 refute.v.01",
        "+success": """win.v.01 beat.v.01 get_the_better_of.v.01 acquire.v.05 succeed.v.01
            victory.n.01""",
        "-success": "lose.v.01 lose.v.02 fail.v.02 defeat.n.01 failure.n.02",
        "+course": "get_down.v.07 begin.v.03 resume.v.01",
        "-course": "discontinue.v.01 end.v.01 end.v.02 interrupt.v.04 cancel.v.01",
        "+life": "survive.v.01 survive.v.02 rescue.v.01",
        "-life": "die.v.01 kill.v.01",
        "+liberty": "acquit.v.01 free.v.01",
        "-liberty": "convict.v.01 sentence.v.01 collar.v.01 imprison.v.01 confine.v.05",
        "+state": "better.v.02 better.v.03 recuperate.v.04",
        "-state": "worsen.v.01 worsen.v.02",
        "+strictness": "tighten.v.01 stiffen.v.03 enforce.v.02",
        "-strictness": "loosen.v.01 relax.v.06 relax.v.07 facilitate.v.01",
        "+post": "hire.v.01 appoint.v.02 join.v.01 promote.v.02",
        "-post": "displace.v.03 leave.v.08 leave_office.v.01 demote.v.01",
        "+esteem": "praise.v.01",
        "-esteem": "knock.v.06 condemn.v.01",
        "+balance": "net_income.n.01 profit.n.02 gain.n.04 excess.n.01 income.n.01 assets.n.01",
        "-balance": "loss.n.01 loss.n.06 deficit.n.01 outgo.n.01 liabilities.n.01",
    }
)
#: The scales on which the verbs at one end can tell one event: to pass a bill is to approve it.
#: On the others they are steps, as to arrest and to convict are.
PLAIN_SCALES = word_set("consent amount claim success course state strictness esteem")
