import warnings

import goldens
import pytest


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """All families at once, so that each Paddle is imported once."""
    exported = goldens.export(goldens.FAMILIES, "", tmp_path_factory.mktemp("goldens"))
    goldens.check(exported)
    return exported


@pytest.mark.parametrize("family", goldens.FAMILIES)
def test_translations_give_the_numbers_of_the_originals(cases, family):
    own = [case for case in cases if case.family == family]
    failures = [case.report() for case in own if case.problems]
    assert not failures, "\n".join(failures)
    reasons = sorted({case.skipped for case in own if case.skipped})
    if not any(case.verdict == "passed" for case in own):
        pytest.skip("; ".join(reasons) or "every case is a refusal")
    if any("micromamba" in reason for reason in reasons):
        warnings.warn(f"{family}: the cases of Paddle 1.8 were skipped, as micromamba is missing", stacklevel=1)


@pytest.mark.parametrize("family", ["joining", "resampling"])
def test_forms_for_onednn_run_in_the_predictor_with_it(python_of, tmp_path, family):
    python_of("2.6")
    (case,) = goldens.export([family], ", for oneDNN", tmp_path)
    goldens.check([case], loader="onednn")
    assert case.verdict == "passed", case.report()
