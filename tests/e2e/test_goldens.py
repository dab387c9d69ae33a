import warnings

import goldens
import goldens_in_predictor
import pytest

PREDICTOR_ROUTES = [goldens.AS_WRITTEN, *goldens_in_predictor.RELEASES]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return goldens.export(goldens.FAMILIES, "", tmp_path_factory.mktemp("goldens"))


@pytest.fixture(scope="module")
def cases(exported):
    """All families at once, so that each Paddle is imported once."""
    goldens.check(exported, goldens.ROUTES)
    return exported


def reports(cases, route):
    return "\n".join(case.report(route) for case in cases if case.verdicts[route].problems)


@pytest.mark.parametrize("family", goldens.FAMILIES)
def test_translations_give_the_numbers_of_the_originals(cases, family):
    own = [case for case in cases if case.family == family]
    assert not reports(own, goldens.AS_WRITTEN)
    verdicts = [case.verdicts[goldens.AS_WRITTEN] for case in own]
    reasons = sorted({verdict.skipped for verdict in verdicts if verdict.skipped})
    if not any(verdict.word == "passed" for verdict in verdicts):
        pytest.skip("; ".join(reasons) or "every case is a refusal")
    if any("micromamba" in reason for reason in reasons):
        warnings.warn(
            f"{family}: the cases of Paddle 1.8 or Paddle-Lite were skipped, as micromamba is missing", stacklevel=1
        )


@pytest.mark.parametrize("release", goldens.ROUTES[1:])
def test_each_release_gives_the_numbers_of_the_originals_or_is_refused(cases, release):
    assert not reports(cases, release)
    of_pir = [case.verdicts[release].word for case in cases if case.is_pir and not case.runtime]
    # A refusal skips a case, as every gradient's does for 2.6. A sweep must not pass by refusing everything.
    assert of_pir.count("passed") > 0.75 * len(of_pir)


@pytest.fixture(scope="module")
def predictor_cases(exported):
    own = [case for case in exported if case.family in goldens_in_predictor.FAMILIES]
    goldens_in_predictor.check(own, PREDICTOR_ROUTES)
    return own


@pytest.mark.parametrize("route", PREDICTOR_ROUTES)
def test_cures_and_warnings_hold_in_the_default_predictor(predictor_cases, route):
    label = goldens_in_predictor.label(route)
    assert not reports(predictor_cases, label)
    assert any(case.verdicts[label].word == "passed" for case in predictor_cases)


def test_the_other_inference_models_are_right_in_the_default_predictor(exported):
    others = [case for case in exported if case.family not in goldens_in_predictor.FAMILIES]
    goldens_in_predictor.check(others, ["3.3"])
    label = goldens_in_predictor.label("3.3")
    assert not reports(others, label)
    assert sum(case.verdicts[label].word == "passed" for case in others) > len(others) / 4
