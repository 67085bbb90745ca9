import pytest


@pytest.fixture(scope="session", autouse=True)
def few_recordings():
    """Recording every lesson takes over a minute, so a site that a test builds has only lesson 00's recordings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDLIB_RECORD", "00")
        yield
