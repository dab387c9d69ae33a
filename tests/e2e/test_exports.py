"""What Paddle 3 exports gives the same numbers in the legacy format and on other releases."""

import exports
import pytest


@pytest.mark.parametrize("source", exports.ROUTES)
def test_exports_keep_their_numbers(tmp_path, source):
    cases = exports.export(source, tmp_path)
    exports.record(cases, source)
    for target in exports.ROUTES[source]:
        exports.check(cases, target)

    failures = [case.report(release) for case in cases for release, problems in case.problems.items() if problems]
    assert cases
    assert not failures, "\n".join(failures)
