"""The studio in real Chromium, used as a designer uses it."""

import json
import re
from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.playtest.balancing import study
from cardlang.playtest.balancing.verdicts import Verdict
from cardlang.scenarios import run_scenarios
from cardlang.studio.remote_tables import RemoteTable

MISTYPED = {
    "onepiece": "[On Play] Drow 2 cards.",
    "dragonball": "[Auto] When you play this card, drow 2 cards.",
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def save_as(page, name):
    dialog = page.get_by_role("dialog")
    field(dialog, "Name").fill(name)
    press(dialog, "Save")
    expect(dialog).to_have_count(0)


def on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 740})
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_mistype_take_the_fix_try_it_save_and_play(visit, starter, set_name, game):
    file = starter / set_name
    before = file.read_text()
    page = visit(starter, f"/?set={set_name}")
    press(page, "+ New card")
    field(page, "Name").fill("Tide Caller")
    field(page, "Text").fill(MISTYPED[game])
    expect(page.locator(".is-underline-error")).to_have_text(re.compile("^drow$", re.I))
    page.locator("button.fix").first.click()
    expect(page.locator(".outline")).to_contain_text("Draw 2 cards")
    expect(page.locator(".preview")).to_contain_text("Tide Caller")
    expect(page.locator(".similar li").first).to_be_visible()

    press(page, "Try it")
    expect(page.get_by_role("region", name="After").locator(".near")).to_contain_text("Deck 18−2")
    press(page, "Change the position")
    page.get_by_role("region", name="P1’s side").get_by_label("Blank cards").last.fill("9")
    expect(page.get_by_role("region", name="After").locator(".near")).to_contain_text("Deck 7−2")
    press(page, "Save as scenario")
    save_as(page, "It draws")
    (result,) = run_scenarios([file.parent / "scenarios" / "it-draws.yaml"], [])
    assert result.ok, result.message

    page.get_by_role("link", name="Edit the card").click()
    field(page, "Name").fill("Tide Caller II")
    press(page, "Save and play")
    expect(page.locator(".area[data-zone=hand]")).to_contain_text("Tide Caller II")
    assert file.read_text().startswith(before)
    saved = list(load_cards(file).values())[-1]
    assert (saved.name, saved.text) == ("Tide Caller II", MISTYPED[game].replace("row", "raw"))


def test_build_a_deck_and_simulate(visit, starter, set_name):
    folder = (starter / set_name).parent
    listed = sorted(folder.glob("decks/*.txt"))[0].read_text()
    four = re.search(r"(?m)^4x(\S+)", listed)
    page = visit(starter, f"/?set={set_name}#/decks/new")
    field(page, "Deck list").fill(listed.replace(four[0], f"3x{four[1]}"))
    expect(page.locator(".verdict")).to_contain_text("Not legal yet")
    field(page, "Leader’s colours").uncheck()
    page.get_by_role("button", name=f"({four[1]})").click()
    expect(page.locator(".verdict")).to_contain_text("Legal: a Leader and")
    press(page, "Save")
    save_as(page, "My deck")
    assert (folder / "decks" / "my-deck.txt").read_text() == listed

    expect(field(page, "Deck")).to_have_value(re.compile("my-deck"))
    page.get_by_role("link", name="Design").click()
    page.get_by_role("link", name=f"({four[1]})").click()
    field(page, "Name").fill("Only typed")
    page.get_by_role("link", name="Decks").click()
    expect(page.locator(".simulation")).to_contain_text("your unsaved changes to Only typed")
    field(page, "Games").fill("2")
    page.get_by_role("combobox", name="Bots").select_option("heuristic")
    press(page, "Simulate")
    expect(page.locator(".progress, .report")).to_be_visible()
    press(page, "Rename")
    save_as(page, "Renamed")
    expect(field(page, "Deck")).to_have_value(re.compile("renamed"))
    page.reload()
    expect(page.get_by_text("2 games played.")).to_be_visible()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(
        re.compile("my-deck.*Only typed", re.S)
    )
    expect(page.get_by_text("has changed since this run")).to_have_count(0)
    page.locator(".deck-list .step").last.click()
    expect(page.get_by_text("has changed since this run")).to_be_visible()


def test_play_a_game_to_its_end_and_replay_it(visit, starter, set_name):
    page = visit(starter, f"/?set={set_name}#/play")
    page.get_by_role("combobox", name="Opponent", exact=True).select_option("heuristic")
    field(page, "Shuffle number").fill("3")
    press(page, "Start the game")
    press(page, "Replay")
    expect(page.locator(".question")).to_be_visible()
    expect(field(page, "Step")).to_have_value("0")
    page.go_back()
    ready = page.locator(".felt:not([aria-busy]) :is(.option, .legal, .result)")
    playable = page.locator(".area[data-zone=hand] .legal", has_text=re.compile("Play|Charge"))
    yielding = page.locator(".option:is([data-action=pass], [data-action=end_turn])")
    for move in range(300):
        ready.first.wait_for()
        if page.locator(".result").count():
            break
        if move < 8 and playable.count():  # after its opening, the player lets the bot win
            playable.first.click()
        next(
            each for each in (yielding, page.locator(".option"), ready) if each.count()
        ).first.click()
    expect(page.locator(".result")).to_contain_text("Bot wins")
    expect(page.locator(".log")).to_contain_text("Player plays")

    press(page, "Replay")
    page.get_by_role("button", name="Next turn").click()
    expect(page.locator(".question")).to_contain_text("Turn 1")
    field(page, "Step").press("End")
    expect(page.locator(".question")).to_contain_text("Bot wins")


def test_a_card_named_script_stays_text_on_every_screen(visit, harbor):
    name = "<script>alert(1)</script><img src=x onerror=alert(2)>"
    page = visit(harbor, "/#/design/HB01-002")
    field(page, "Name").fill(name)
    field(page, "Types").fill("<b>Bold")
    press(page, "Save")
    expect(page.locator("#toasts")).to_contain_text("Saved")
    assert load_cards(harbor)["HB01-002"].name == name

    def shows_it_as_text(selector):
        expect(page.locator(selector).first).to_contain_text("<script>alert(1)")
        assert page.locator("main :is(script, img)").count() == 0

    shows_it_as_text("h1")
    press(page, "Play with it")
    shows_it_as_text(".log")
    laptop = page.viewport_size
    for screen, selector in [
        ("Design", ".gallery"),
        ("Try", ".story"),
        ("Decks", ".gallery"),
        ("Print", ".sheet"),
    ]:
        page.get_by_role("link", name=screen, exact=True).click()
        shows_it_as_text(selector)
        assert fits(on_a_phone(page)), screen
        page.set_viewport_size(laptop)
    with page.expect_download() as download:
        press(page, "Download PDF")
    printed = pypdfium2.PdfDocument(download.value.path())[0].get_textpage().get_text_bounded()
    assert "<script>alert(1)" in printed


def test_an_outside_edit_appears_and_a_clash_is_shown(visit, harbor):
    page = visit(harbor, "/#/design/HB01-002")
    expect(field(page, "Power")).to_have_value("4000")
    harbor.write_text(harbor.read_text().replace("4000", "3000"))
    expect(field(page, "Power")).to_have_value("3000")

    field(page, "Text").fill("[On Play] Half a thou")
    page.reload()
    expect(field(page, "Text")).to_have_value("[On Play] Half a thou")
    harbor.write_text(theirs := harbor.read_text().replace("[On Play] Draw 1 card.", "[Rush]"))
    page.keyboard.press("Control+s")
    expect(page.locator("table.clash")).to_contain_text("Text[Rush][On Play] Half a thou")
    assert harbor.read_text() == theirs
    press(page, "Keep mine")
    expect(page.get_by_text("✓ Saved")).to_be_visible()
    assert harbor.read_text() == theirs.replace("[Rush]", "[On Play] Half a thou")


def test_duplicate_delete_and_undo(visit, harbor):
    page = visit(harbor, "/#/design/HB01-002")
    press(page, "Duplicate")
    expect(field(page, "ID")).to_have_value("HB01-004")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.get_by_text("✓ Saved")).to_be_visible()
    expect(page.locator("#toasts")).to_contain_text("Saved in")
    press(page, "Delete")
    expect(page.locator(".gallery li")).to_have_count(3)
    harbor.write_text(harbor.read_text().replace("name: Flare", "name: Beacon"))
    press(page, "Undo")
    field(page, "Search cards").fill("COPY")
    expect(page.locator(".gallery li")).to_contain_text(["Dockhand (copy)"])
    assert list(load_cards(harbor))[-1] == "HB01-004"
    assert harbor.read_text().count("ask about the hat") == 2
    assert load_cards(harbor)["HB01-003"].name == "Beacon"


def test_a_new_card_is_tried_without_text_and_discarded(visit, harbor):
    page = visit(harbor)
    press(page, "+ New card")
    press(page, "Try it")
    expect(page.get_by_text("nothing to try")).to_be_visible()
    page.get_by_role("link", name="Edit the card").click()
    press(page, "Discard")
    expect(page.locator(".gallery li")).to_have_count(3)


def test_a_card_is_written_and_played_from_the_keyboard(visit, harbor):
    page = visit(harbor, "/#/design/HB01-002")
    field(page, "Text").press("Control+a")
    page.keyboard.type("[On Pl")
    expect(page.locator("button.word").first).to_have_text("[On Play]Tab")
    page.keyboard.press("Tab")
    page.keyboard.type(" Drow 2 cards.")
    expect(page.locator(".preview")).to_contain_text("Drow 2 cards.")
    page.keyboard.press("Control+.")
    expect(page.locator(".outline")).to_contain_text("Draw 2 cards")
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="Play on from here").first.press("Enter")
    expect(page.locator(".middle")).to_be_focused()
    for key in ("ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".log")).to_contain_text("P1 plays Dockhand")


INVENTIONS = """\
  - id: HB01-004
    name: Tinker <script>alert(1)</script>
    category: character
    colors: red
    cost: 0
    power: 1000
    text: >
      [On Play] Put 2 Gear counters on this Character. Place the top card of your deck under this
      Character. Place the top card of your deck in your Time Vault. Play 1 [Cog] token.
      Declare a card name.
zones: [Time Vault]
tokens: [{name: Cog, category: character, power: 1000}]
"""


def test_a_sets_own_mechanics_are_on_the_table(visit, harbor):
    name = "Tinker <script>alert(1)</script>"
    harbor.write_text(harbor.read_text() + INVENTIONS)
    page = visit(harbor, "/#/design/HB01-004")
    press(page, "Play with it")
    press(page, "Keep this hand")
    page.locator(".area[data-zone=hand] .legal", has_text="Tinker").first.click()
    page.get_by_role("button", name="Play Tinker").click()
    field(page, "Find an option").fill("<SCRIPT")
    expect(page.locator(".option:visible")).to_have_text([name])
    field(page, "Find an option").press("Enter")
    expect(page.locator(".log")).to_contain_text(f'Player declares "{name}"')

    tiles = page.locator(".near [data-zone=characters] .tile")
    expect(tiles.last).to_contain_text("Token")
    expect(tiles.first.locator(".states span")).to_have_text(["1 under it", "Gear: 2"])
    tiles.first.hover()
    for opener in (".inspector .stack", ".near .pile[data-zone='Time Vault']"):
        page.locator(opener).click()
        expect(page.get_by_role("dialog").locator(".face")).to_have_count(1)
        assert page.locator(":is(main, dialog) script").count() == 0
        page.keyboard.press("Escape")


def test_two_tabs_keep_each_others_typing_and_undo_their_own_saves(visit, harbor):
    page = visit(harbor, "/#/design/HB01-002")
    other = page.context.new_page()
    other.goto(page.url)
    field(other, "Name").fill("Deckhand")
    field(page, "Power").fill("3000")
    press(page, "Save")
    expect(field(other, "Power")).to_have_value("3000")
    undo = page.locator("#toasts button").element_handle()  # it outlasts its toast
    other.reload()
    expect(field(other, "Name")).to_have_value("Deckhand")
    press(other, "Save")
    expect(field(page, "Name")).to_have_value("Deckhand")
    undo.evaluate("button => button.click()")
    expect(field(page, "Power")).to_have_value("4000")
    expect(field(page, "Name")).to_have_value("Deckhand")
    press(page, "Redo")
    expect(field(page, "Power")).to_have_value("3000")


def test_keep_mine_keeps_outside_changes_to_other_fields_and_a_typed_art_path(visit, harbor, write):
    write("project/decks/crew.txt", "4xHB01-002\n")
    page = visit(harbor, "/#/design/HB01-002")
    field(page, "Power").fill("1000")
    harbor.write_text(harbor.read_text().replace("4000", "3000").replace("cost: 2", "cost: 6"))
    press(page, "Keep mine")
    expect(page.get_by_text("✓ Saved")).to_be_visible()
    card = load_cards(harbor)["HB01-002"]
    assert (card.power, card.cost) == (1000, 6)

    field(page, "Art").fill("scans/hat.png")
    expect(page.get_by_text("Not saved")).to_be_visible()
    page.keyboard.press("Control+s")
    expect(page.get_by_text("✓ Saved")).to_be_visible()
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("It is listed in crew")
    press(page, "Cancel")
    assert "art: scans/hat.png" in harbor.read_text()


def test_try_keeps_a_position_and_moves_and_shows_an_impossible_one(visit, harbor):
    page = visit(harbor, "/#/try/HB01-002")
    press(page, "Change the position")
    side = page.get_by_role("region", name="P1’s side")
    side.get_by_label("Active DON!!").fill("11")
    side.get_by_label("Blank cards").last.fill("9")
    expect(page.get_by_text("This position is impossible")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Save as scenario")).to_be_disabled()
    side.get_by_label("Active DON!!").fill("5")
    after = page.get_by_role("region", name="After").locator(".near")
    expect(after).to_contain_text("Deck 8−1")
    page.get_by_role("link", name="Edit the card").click()
    field(page, "Text").fill("[On Play] Draw 2 cards.")
    press(page, "Try it")
    expect(after).to_contain_text("Deck 7−2")

    press(page, "Play on from here")
    page.locator("[data-action=end_turn]").click()
    expect(page.locator(".log")).to_contain_text("Turn 4")
    page.reload()
    press(page, "← Back")
    press(page, "Go on with your moves")
    expect(page.locator(".log")).to_contain_text("Turn 4")


def test_try_says_in_plain_words_that_a_target_is_out_of_reach(visit, harbor):
    rest = "Rest up to 1 of your opponent's Characters with a cost of 3 or less."
    harbor.write_text(harbor.read_text().replace("[On Play] Draw 1 card.", f"[On Play] {rest}"))
    page = visit(harbor, "/#/try/HB01-002")
    press(page, "Change the position")
    page.get_by_role("region", name="P2’s side").get_by_label("Cost").first.fill("9")
    expect(page.get_by_text("Not every choice can be made as before")).to_be_visible()
    expect(page.get_by_role("region", name="After")).to_contain_text("Dockhand")


def test_print_and_the_gallery_say_what_is_broken(visit, harbor, write):
    text = harbor.read_text().replace("notes:", "art: gone.png\n    notes:")
    harbor.write_text(text + "keywords: {Bulwark: Drow}\n")
    write("project/decks/crew.txt", "1xHB01-001\n4xHB01-002\n4xHB01-099\n")
    page = visit(harbor)
    expect(page.locator(".heading")).to_contain_text("mistakes in the definition of Bulwark")
    page.get_by_role("link", name="Print").click()
    page.get_by_label("Cards").select_option("decks/crew.txt")
    warnings = page.locator("main .notice.warning")
    expect(warnings).to_contain_text([re.compile("left out.*HB01-099"), "no file gone.png"])


def test_two_people_share_a_phone(visit, starter):
    file = starter / "stormpeak/stormpeak.yaml"
    file.write_text(re.sub(r"colors: \[red.*\]", "colors: [red, blue]", file.read_text()))
    page = visit(starter, "/?set=stormpeak/stormpeak.yaml#/play")
    on_a_phone(page).get_by_role("combobox", name="Opponent", exact=True).select_option("")
    page.get_by_label("Who goes first").select_option("0")
    field(page, "Shuffle number").fill("3")
    press(page, "Start the game")
    press(page, "I am Player 1")
    page.locator(".near [data-zone=leader] .tile").click()
    press(page, "Both sides")
    expect(page.get_by_role("dialog").locator(".face")).to_have_count(2)
    page.keyboard.press("Escape")
    assert fits(page)

    page.locator("[data-action=keep]").click()
    expect(page.locator(".cover")).to_contain_text("Player 2 is next")
    expect(page.locator(".tile, .face, .log li")).to_have_count(0)
    page.get_by_role("button", name="I am Player 2").dispatch_event("click", {"detail": 2})
    expect(page.locator(".felt:not([aria-busy]) .cover")).to_be_visible()
    press(page, "I am Player 2")
    press(page, "Undo")
    expect(page.locator(".cover")).to_contain_text("Player 1 is next")
    for player in (1, 2):
        press(page, f"I am Player {player}")
        page.locator("[data-action=keep]").click()
    press(page, "I am Player 1")
    page.locator("[data-zone=hand] .legal").first.click()
    page.locator("[data-action=charge]").click()
    expect(page.locator(".near .pips")).to_have_text("RB")
    page.locator(".near button.resource").click()
    expect(page.get_by_role("dialog").locator(".face")).to_have_count(1)
    page.keyboard.press("Escape")

    press(page, "Concede")
    press(page, "Cancel")
    press(page, "Save")
    save_as(page, "Adjourned")
    press(page, "New game")
    press(page, "Replay")
    expect(page.locator(".cover")).to_contain_text("not over")
    press(page, "I am Player 2")
    expect(page.locator(".near .player")).to_have_text("Player 2")
    page.evaluate("location.hash = '#/play/new'")
    press(page, "Play on")
    press(page, "A person at this window")
    press(page, "I am Player 1")
    press(page, "Concede")
    press(page.get_by_role("dialog"), "Concede")
    expect(page.locator(".result")).to_contain_text("Player 2 wins")
    press(page, "Save")
    save_as(page, "Given up")
    press(page, "New game")
    expect(page.locator("li", has_text="given-up").get_by_role("button")).to_have_text(["Replay"])


def test_a_mark_names_every_move_of_its_card(visit, harbor):
    text = "[Activate: Main] Draw 1 card."
    harbor.write_text(harbor.read_text().replace("[On Play] Draw 1 card.", text))
    page = visit(harbor, "/#/try/HB01-002")
    press(page, "Change the position")
    page.get_by_role("region", name="P1’s side").get_by_label("Active DON!!").fill("3")
    expect(page.get_by_role("region", name="Before")).to_contain_text("3 of 3 active")
    press(page, "Play on from here")
    mark = page.locator(".near [data-zone=characters] .role").first
    expect(mark).to_have_text("Activate · Give · Attack")


PLAYS_ITSELF = """() => {
  const later = setTimeout;
  window.setTimeout = (task) => later(task, 100);  // so that it asks for the other's moves sooner
  const all = (selector) => [...document.querySelectorAll(`.felt:not([aria-busy]) ${selector}`)];
  setInterval(() => [
    ...all(".aimed"),
    ...all(".near .legal").filter((tile) => /Attack(?!er)/.test(tile.ariaLabel)),
    ...all(".option:is([data-action=pass], [data-action=no], [data-action=end_turn])"),
    ...all(".option"),
    ...all(".legal"),
  ][0]?.click(), 30);
}"""


@pytest.fixture
def sent(monkeypatch):
    """Each view that a seat of a friend's table is sent: the table, the seat and the view."""
    views, serve = [], RemoteTable.serve

    def noted(table, seat, action):
        views.append((table, seat, view := serve(table, seat, action)))
        return view

    monkeypatch.setattr(RemoteTable, "serve", noted)
    return views


def test_two_browsers_play_a_whole_game_through_an_invitation(
    visit, starter, set_name, browser, sent
):
    file = starter / set_name
    short = re.sub(r"(?m)^( +life:) \d+", r"\1 1", file.read_text())  # so that two attacks end it
    file.write_text(
        short.replace("[Auto] When this card attacks, draw 1 card.", "[Quadruple Strike]")
    )
    host = visit(starter, f"/?set={set_name}#/play")
    host.get_by_role("combobox", name="Opponent", exact=True).select_option("friend")
    host.get_by_label("Who goes first").select_option("0")
    field(host, "Shuffle number").fill("3")
    press(host, "Start the game")
    host.get_by_label("Who can reach it").select_option("machine")
    host.get_by_role("button", name="Make a link").dblclick(delay=150)
    link = field(host, "Link").input_value()
    host.keyboard.press("Escape")
    with browser.new_context(viewport={"width": 375, "height": 740}) as context:
        guest, troubles = context.new_page(), []
        guest.on("pageerror", lambda error: troubles.append(error.message))
        guest.on("response", lambda response: response.status == 404 and troubles.append(response))
        guest.goto(link)
        expect(guest.locator(".question")).to_have_text("Waiting for the Host…")
        context.set_offline(True)
        expect(guest.locator(".connection")).to_contain_text("lost")
        host.locator("[data-action=keep]").click()
        context.set_offline(False)
        expect(guest.locator("[data-action=keep]")).to_be_visible()
        press(host, "Ask to undo")
        guest.reload()
        press(guest, "Allow it")
        expect(host.locator("[data-action=keep]")).to_be_visible()
        for page in (host, guest):
            expect(page.locator(".far [data-zone=hand] .tile")).to_have_count(0)
            page.evaluate(PLAYS_ITSELF)
        expect(host.locator(".result")).to_contain_text("wins", timeout=60_000)
        expect(guest.locator(".result")).to_have_text(host.locator(".result").inner_text())
        assert (troubles, fits(guest)) == ([], True)

    (table,) = {table for table, _, _ in sent}
    for seat, (seen, unseen_names) in enumerate(known_and_not(table.game)):
        whole = json.dumps([view for _, to, view in sent if to == seat], ensure_ascii=False)
        assert {int(uid) for uid in re.findall(r'"(?:uid|card)": (\d+)', whole)} - seen == set()
        assert unseen_names and not [name for name in unseen_names if name in whole]


def known_and_not(game):
    """For each seat, the cards that it saw at any time, and the names that none of those has."""
    again, seen = rulebook(game.name).start(game.decks, game.seed, game.first, True), [set(), set()]
    for answer in game.answers:
        again.answer(answer)
        for seat, own in enumerate(seen):
            own.update(again.view(seat).cards)
    names = {card.name for deck in game.decks for card in deck.cards}
    told = [" ".join(f"{game.printed(u).name} {game.printed(u).text}" for u in own) for own in seen]
    return [
        (own, [n for n in names if n not in text]) for own, text in zip(seen, told, strict=True)
    ]


def test_from_an_empty_folder_to_a_card_with_a_keyword_of_its_own(visit, tmp_path, write):
    (folder := tmp_path / "empty").mkdir()
    page = visit(folder)
    field(page, "Name").fill("Harbor")
    press(page, "Make an empty set")
    press(page, "Rename")
    save_as(page, "Dark Harbor")
    expect(page.locator("h1")).to_have_text("Dark Harbor")
    press(page, "+ New card")
    field(page, "Text").fill("[Bulwark]")
    press(page, "Define the keyword “Bulwark”")
    field(page.get_by_role("dialog"), "Text").fill("[Blocker]")
    press(page.get_by_role("dialog"), "Save")
    expect(page.locator(".outline")).to_contain_text("Blocker")
    press(page, "Save")
    page.get_by_role("link", name="All cards").click()
    page.get_by_role("link", name="Keywords, tokens and zones").click()
    press(page, "+ New token")
    save_as(page, "Cog")
    expect(page.locator(".word-entry b")).to_have_text(["Bulwark", "Cog"])
    made = load_cards(folder / "harbor.yaml")
    assert (made["HAR1-001"].text, list(made.tokens)) == ("[Bulwark]", ["Cog"])

    page.goto("/new")
    sheet = write("Quays.csv", "ID,Name,Category,Cost\nQ-1,Quay,Stage,lots\n")
    page.locator("[type=file]").set_input_files(sheet)
    expect(page.locator(".heading")).to_contain_text("1 with mistakes")


def test_is_this_too_strong_for_a_changed_card_and_for_a_new_one(visit, harbor):
    page = on_a_phone(visit(harbor, "/#/design/HB01-002"))
    panel = page.locator(".strength")

    def ask():
        field(panel, "Games for each").fill("2")
        panel.get_by_role("combobox").select_option("heuristic")
        press(panel, "Is this too strong?")

    field(page, "Power").fill("9000")
    ask()
    expect(panel.locator(".verdict")).to_have_text("Too close to call against the saved card")
    expect(panel).to_contain_text(re.compile("Power 4000 → 9000.*bots' results, not people's"))
    assert fits(page) and "9000" not in harbor.read_text()
    field(page, "Text").fill("Drow")
    expect(panel).to_contain_text("The card has changed since this run")
    expect(panel.get_by_role("button")).to_be_disabled()

    page.get_by_role("link", name="All cards").click()
    press(page, "+ New card")
    expect(field(page, "Name")).to_have_value("New card")
    ask()
    expect(panel.locator(".verdict")).to_contain_text("against what would replace it: ")


def test_balance_outlasts_a_reload_and_is_cancelled_and_a_loop_is_saved(visit, harbor):
    page = on_a_phone(visit(harbor, "/#/design/HB01-002"))
    field(page, "Name").fill("<i>Well")
    field(page, "Text").fill("[Activate: Main] ①: Set up to 2 of your DON!! cards as active.")
    page.get_by_role("link", name="Balance").click()
    loops, ranking = page.locator(".loops"), page.locator(".ranking")
    press(loops, "Look for loops")
    expect(loops.locator(".loop")).to_contain_text("<i>WellEach round gains: resources")
    press(loops, "Save as scenario")
    save_as(page, "Round and round")
    (result,) = run_scenarios([harbor.parent / "scenarios" / "round-and-round.yaml"], [])
    assert result.ok, result.message

    field(ranking, "Games").fill("3600")
    ranking.get_by_role("combobox").select_option("random")
    press(ranking, "Rank the cards")
    expect(ranking.locator(".progress")).to_contain_text("of 3600 games")
    page.reload()
    expect(ranking.get_by_role("button", name="Rank the cards")).to_be_disabled()
    press(ranking, "Cancel")
    expect(ranking).to_contain_text(re.compile(r"Cancelled after [1-9]\d* of 3600 games"))
    report = page.frame_locator("iframe")
    expect(report.locator("svg.chart circle")).to_have_count(2)
    expect(report.locator("table").first).to_contain_text(re.compile(r"<i>Well.*\d to ", re.S))
    expect(loops.locator(".loop")).to_have_count(1)
    assert fits(page)
    harbor.write_text(harbor.read_text().replace("cost: 1", "cost: 5"))
    expect(page.get_by_text("A card has changed since this run")).to_have_count(2)


def test_balance_names_each_flagged_card_with_its_suggested_cost(visit, harbor, monkeypatch):
    """To flag a card by play takes thousands of games, so here the verdict is given."""
    judged = study._Study._judged
    flag = {"verdict": Verdict.STRONG, "suggested_cost": 4}
    monkeypatch.setattr(
        study._Study,
        "_judged",
        lambda self, card: replace(judged(self, card), **flag if card.name == "Dockhand" else {}),
    )
    page = visit(harbor, "/#/balance")
    field(page, "Games").fill("2")
    page.get_by_role("combobox").select_option("random")
    press(page, "Rank the cards")
    row = page.locator(".flagged li")
    expect(row).to_have_text(re.compile("Too strongDockhandEffect .*Try cost 4 in place of 2"))
    row.get_by_role("link").click()
    expect(field(page, "Name")).to_have_value("Dockhand")


OFFICIAL = {"id": "OP-1", "name": "Gull", "category": "stage", "colors": ["red"], "cost": 1}


def test_a_deck_is_built_with_official_cards_then_copied_renamed_and_deleted(visit, harbor, write):
    printed = write("download/set.json", json.dumps({"game": "onepiece", "cards": [OFFICIAL]}))
    decks, page = harbor.parent / "decks", visit(harbor, "/#/decks/new")
    press(page, "Official cards")
    page.locator("[type=file]").set_input_files(printed.parent)
    expect(page.get_by_role("dialog")).to_contain_text("Loaded: 1 One Piece card.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Build for me")).to_be_disabled()
    for card_id in ("HB01-001", "OP-1"):
        page.get_by_role("button", name=f"({card_id})").click()
    expect(page.locator(".deck-list li")).to_have_count(2)
    press(page, "Build for me")
    press(page, "Use this list")
    expect(page.locator(".verdict")).to_contain_text("Legal")
    press(page, "Save")
    save_as(page, "Built")
    built = (decks / "built.txt").read_text()
    assert "1xOP-1\n" in built

    def add_a_gull():
        page.get_by_role("button", name="(OP-1)").click()
        expect(page.get_by_text("Not saved")).to_be_visible()

    expect(field(page, "Deck")).to_have_value("decks/built.txt")
    add_a_gull()
    press(page, "Save as")
    save_as(page, "Copy")
    expect(field(page, "Deck")).to_have_value("decks/copy.txt")
    add_a_gull()
    press(page, "Rename")
    save_as(page, "Gulls")
    expect(field(page, "Deck")).to_have_value("decks/gulls.txt")
    expect(page.locator(".deck-list li", has_text="Gull").locator("b")).to_have_text("3")
    assert {file.stem: file.read_text() for file in decks.iterdir()} == {
        "built": built,
        "gulls": built.replace("1xOP-1", "2xOP-1"),
    }
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("with your unsaved changes")
    press(page, "Delete it")
    expect(field(page, "Deck")).to_have_value("decks/built.txt")
    assert [file.stem for file in decks.iterdir()] == ["built"]

    add_a_gull()
    (decks / "built.txt").unlink()
    page.reload()
    expect(page.get_by_text("file was renamed or deleted")).to_be_visible()
    press(page, "Keep mine")
    save_as(page, "Rescued")
    assert "2xOP-1" in (decks / "rescued.txt").read_text()
