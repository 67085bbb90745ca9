def test_the_driver_notices_a_request_to_another_host(lab):
    """Every browser test relies on this to show that a lesson needs no network."""
    elsewhere = lab.url.replace("127.0.0.1", "localhost") + "/api"  # the test's own server, under another name
    with lab.open("00_start_here.ipynb") as tab:
        assert tab.page.evaluate("url => fetch(url).then(() => 'sent', () => 'refused')", elsewhere) == "refused"
        assert tab.page.outside.pop() == elsewhere
