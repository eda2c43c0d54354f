import pytest

pytestmark = pytest.mark.django_db


def test_pages_are_compressed_and_locked_down(client):
    response = client.get("/code/", headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "HX-Target" in response["Vary"]


@pytest.mark.parametrize("url", ["/code/%00/", "/code/?code=%00"])
def test_a_nul_in_an_address_is_refused(client, url):
    response = client.get(url)
    assert response.status_code == 400
    assert "null character" in response.text


def test_a_nul_in_a_cookie_is_ignored(client):
    assert client.get("/code/", headers={"Cookie": r'sessionid="abcdefgh\000"'}).status_code == 200


def test_a_huge_request_is_refused_unread(client):
    response = client.post("/code/", CONTENT_LENGTH=str(2**40))
    assert response.status_code == 413
    assert "at most 16 MB" in response.text


def test_an_unknown_host_is_told_which_setting_to_change(client):
    response = client.get("/code/", headers={"Host": "club.example.org"})
    assert response.status_code == 400
    assert "RIICHI_TUTOR_HOSTS" in response.text
