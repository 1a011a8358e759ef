"""The meanings that define each word class, as senses of WordNet 3.0.

A sense stands for itself and for all below it: the kinds of a noun, the manners of a verb, the
adjectives that cluster around an adjective, and the adverbs made from those.
"""

from graphfuse.languages.classes import WordClass

#: After a sense: it stands for itself alone.
ALONE = "!"

_DOUBT = """
    apparently.r.01 purportedly.r.01 allegedly.r.01 reputedly.r.01 nominally.r.01 arguably.r.01
    theoretically.r.01 hypothetically.r.01 possibly.r.01 possibly.r.02 conceivably.r.01 about.r.07
    virtually.r.01 practically.r.01 hopefully.r.02 ideally.r.01
"""
_UNCERTAIN = """
    possible.a.01 potential.a.01 probable.a.01 improbable.a.01 prospective.a.01 expected.a.01
    questionable.a.01 theoretical.a.01 uncertain.a.02 uncertain.a.04 unconfirmed.a.01 unproved.a.01
    alleged.s.01 supposed.s.02 apparent.s.02 putative.s.01 suspected.a.01 disputed.s.01
    baseless.s.01 unofficial.a.01 conditional.a.02 pending.s.01 planned.a.01 aspirant.s.01
    manque.s.01 future.s.01 future.s.02 designate.s.01 preliminary.s.01 reportedly.r.01
    probably.r.01 presumably.r.01 potentially.r.01 tentatively.r.01 suppose.v.01 speculate.v.01
    suspect.v.01 suspect.v.02 suspect.v.03 assume.v.01 expect.v.01 predict.v.01 estimate.v.01
    propose.v.01 plan.v.01 project.v.08 intend.v.01 schedule.v.01 claim.v.01 purport.v.01 rumor.v.01
    accuse.v.01 perceive.v.02 threaten.v.02 promise.v.01!
"""
_UNREAL = """
    counterfeit.a.01 artificial.a.01 unreal.a.01 unreal.a.02 false.a.01 incorrect.a.01 invalid.a.01
    nonexistent.a.01 figurative.a.01 nominal.s.03 virtual.s.01 quasi.s.01 honorary.s.01 feigned.s.01
    deceitful.s.01 negative.a.04 negative.s.02 benign.a.01 unsuccessful.a.01 abortive.s.01
    bungled.s.01 ineffective.a.01 erstwhile.s.01 former.s.02 retired.s.01 defunct.s.01 once.r.03
    vainly.r.01 mistakenly.r.01 wrongly.r.01 wrongfully.r.01 bootless.s.01 futile.s.01
    outwardly.r.02 superficially.r.01 technically.r.03 feign.v.01 imitate.v.01 forge.v.02
    imagine.v.01 try.v.01! fail.v.02 thwart.v.01 abort.v.01 botch.v.01 cancel.v.01 oust.v.01
    forbid.v.01 revoke.v.02 overrule.v.01 postpone.v.01! suspend.v.03 suspend.v.05 suspend.v.06
    reject.v.01! miss.v.01! imitation.n.02 fake.n.01 copy.n.02! replica.n.01 plaything.n.01!
    dummy.n.03 deputy.n.01 deputy.n.02 deputy.n.04 assistant.n.01! substitute.n.01 trainee.n.01
    draft.n.03
"""
_PARTIAL = """
    incomplete.a.01 insufficient.a.01 inadequate.a.01 infrequent.a.01 minimal.a.01 acting.s.01
    interim.s.01 approximate.s.01 partially.r.01 rarely.r.01 sometimes.r.01 occasionally.r.01
    normally.r.01 by_and_large.r.01 typically.r.01 frequently.r.01 largely.r.01 chiefly.r.01
    approximately.r.01 temporarily.r.01 provisionally.r.01 conditionally.r.01 marginally.r.01
    ill.r.01 intermittently.r.01 sporadically.r.01
"""

SENSES = {
    WordClass.DOUBT: _DOUBT,
    WordClass.HEDGE: _DOUBT + _UNCERTAIN + _UNREAL + _PARTIAL,
    WordClass.NEGATIVE: """
        prevent.v.01 prevent.v.02! bar.v.01 ban.v.02 forbid.v.01 refuse.v.01 refuse.v.02 deny.v.01
        deny.v.04 avoid.v.01 avoid.v.03 refrain.v.01 miss.v.06 exclude.v.01 exclude.v.02 fail.v.01
        fail.v.02 doubt.v.01 exempt.v.01 discontinue.v.01! oppose.v.01 reject.v.01! restrict.v.03!
        abolish.v.01 neglect.v.01 forget.v.01 discourage.v.01 contraindicate.v.01 suspend.v.05
        waive.v.01 ban.n.04 prohibition.n.02 lack.n.01 refusal.n.01 failure.n.01! inability.n.01!
        exemption.n.01 moratorium.n.02 unable.a.01 impossible.a.01 unwilling.a.01 illegal.a.01!
        impermissible.a.01 ineligible.a.01 exempt.a.01 unsuitable.a.01
    """,
    WordClass.CONDITION: """
        condition.n.02 condition.n.07 premise.n.01 event.n.02 absence.n.01 exception.n.01
        contingent.s.02 dependent.s.01 conditional.s.01 depend.v.01
    """,
    WordClass.SOURCE: """
        opinion.n.01 opinion.n.02 position.n.03 estimate.n.01 estimate.n.02 appraisal.n.01!
        prediction.n.02 report.n.03 testimony.n.01 statement.n.01! information.n.01! data.n.01
        calculation.n.01 interpretation.n.01 belief.n.01!
    """,
    WordClass.HEARSAY: """
        rumor.n.01 gossip.n.02 allegation.n.01 allegation.n.02 claim.n.02 accusation.n.01 guess.n.02
        speculation.n.01 legend.n.01 myth.n.01 lawsuit.n.01 indictment.n.01 propaganda.n.01
    """,
    WordClass.SCALE: """
        magnitude.n.01! degree.n.01 probability.n.01 probability.n.02 possibility.n.02! hazard.n.01
        rate.n.01 rate.n.02 ratio.n.01 proportion.n.01 value.n.02! cost.n.01! price.n.02!
        income.n.01! consequence.n.01! result.n.03! prognosis.n.01 expectation.n.01 prospect.n.01
        opportunity.n.01! quality.n.01! temperature.n.01 pressure.n.01 mark.n.01 evaluation.n.02
        dose.n.01 demand.n.02 concentration.n.01 visibility.n.01 tolerance.n.01 growth.n.02!
        performance.n.03!
    """,
    WordClass.UNIT: "unit_of_measurement.n.01 time_unit.n.01 percentage.n.01! point.n.10!",
    WordClass.FRACTION: "common_fraction.n.01 half.s.01",
    WordClass.RELATIONAL: """
        relative.n.01 friend.n.01! successor.n.01 predecessor.n.01 owner.n.01! member.n.01!
        spokesperson.n.01 lack.n.01 insufficiency.n.03 probability.n.01 probability.n.02 hazard.n.01
        history.n.01! possibility.n.02! menace.n.01! symptom.n.01! evidence.n.01! indication.n.01!
        kind.n.01 common_fraction.n.01 proportion.n.01 boundary.n.01! beginning.n.02! end.n.02!
        cause.n.01! consequence.n.01! prohibition.n.02 allegation.n.01 allegation.n.02
        suspicion.n.03 intuition.n.02! opportunity.n.01! increase.n.01! decrease.n.01!
        equivalent.n.01 exception.n.01 adviser.n.01! fear.n.01! warning.n.01! accusation.n.01!
    """,
    WordClass.GENERAL: """
        weather.n.01! phenomenon.n.01! situation.n.01! condition.n.01! state.n.02! information.n.01!
        activity.n.01! behavior.n.01! measure.n.01! factor.n.01! personnel.n.01! force.n.04!
        region.n.01! area.n.01! sphere.n.01! matter.n.01! thing.n.01! tendency.n.04! stage.n.02!
        reason.n.01! reason.n.02! manner.n.01! purpose.n.01! footing.n.02! case.n.01!
    """,
}
