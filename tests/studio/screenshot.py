"""Takes the README's picture of the studio. It is no part of the suite: see `make screenshot`."""

from playwright.sync_api import expect

from cardlang.studio.project import starter_copy

TEXT = (
    "[Blocker]\n"
    "[On Play] If your Leader has the {Dune Caravan} type, rest up to 1 of your opponent's "
    "Characters with a cost of 3 or less."
)


def test_the_editor_is_pictured_with_a_card_that_it_has_read(visit, tmp_path, pytestconfig):
    page = visit(starter_copy(tmp_path))
    page.set_viewport_size({"width": 1366, "height": 720})
    page.get_by_role("button", name="New card").click()
    page.get_by_role("checkbox", name="Green").check()
    for label, value in (("Name", "Mirage Caller"), ("Types", "Dune Caravan"), ("Text", TEXT)):
        page.get_by_label(label, exact=True).first.fill(value)
    expect(page.locator(".preview")).to_contain_text("3 or less")
    page.wait_for_timeout(1500)  # for the similar cards, which wait for a pause in typing
    page.screenshot(path=pytestconfig.rootpath / "docs" / "studio.png")
