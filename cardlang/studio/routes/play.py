"""Games at the table, saved games, and replays."""

import secrets
from pathlib import Path

from flask import Blueprint, abort, request

from cardlang.errors import CardlangError
from cardlang.formats.decklist import load_deck
from cardlang.formats.diagnostics import quoted
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.playtest.bots import DEFAULT_BOT, make_bot
from cardlang.records.log_files import load_log, save_log
from cardlang.records.recorder import record
from cardlang.records.resumption import resume
from cardlang.studio.desk import Desk, studio
from cardlang.studio.drawings import Drawings
from cardlang.studio.featured_deck import featuring
from cardlang.studio.history import Clash
from cardlang.studio.invitations import Invitation
from cardlang.studio.payloads import Json, built_in, maybe_sent, sent
from cardlang.studio.remote_tables import HOST, RemoteTable
from cardlang.studio.replays import Replay
from cardlang.studio.tables import Table

routes = Blueprint("play", __name__)

_TWO_PEOPLE = ("Player 1", "Player 2")
_PERSON_AND_BOT = ("Player", "Bot")
_DEALS_TRIED = 200
_QUICK_BOT = "heuristic"


@routes.post("/tables")
def start() -> Json:
    desk, bot = Desk(), maybe_sent("bot", str)
    if card_id := maybe_sent("featuring", str):
        game, bot = _game_featuring(desk, card_id), DEFAULT_BOT
    elif file := maybe_sent("file", str):
        if (log := load_log(_saved_game(desk, file))).outcome:
            raise CardlangError("that game is over: it can be replayed, but not played on")
        game = resume(log)
    else:
        decks = [desk.named_list(name).legal_deck() for name in sent("decks", list)]
        seed, first = maybe_sent("seed", int), maybe_sent("first", int)
        if len(decks) != 2 or first not in (None, 0, 1):
            raise CardlangError("a game takes two decks, and one of them goes first")
        seed = secrets.randbits(48) if seed is None else seed
        # Two people are asked even what they cannot choose, or each would learn the other's hand.
        game = rulebook(desk.game).start(decks, seed, first, not bot, desk.rules)
    if not bot and maybe_sent("remote", bool):
        guest_faces = Drawings()
        remote = RemoteTable(game, (desk.pictures(), desk.pictures(guest_faces)), guest_faces)
        return {"id": studio().tables.add(remote)}
    bots = {1: make_bot(built_in(bot), game.seed)} if bot else {}
    table = Table(game, _PERSON_AND_BOT if bot else _TWO_PEOPLE, desk.pictures(), bots)
    return {"id": studio().tables.add(table)}


def _game_featuring(desk: Desk, card_id: str) -> Game:
    """A deck with the card, dealt so that it is in the opening hand if it can be."""
    card, book = desk.library.card(card_id), rulebook(desk.game)
    examples = desk.project.examples
    bundled = (load_deck(file, examples) for file in examples.deck_lists)
    legal = desk.legal_decks() or [deck for deck in bundled if deck.leader.game == desk.game]
    own = featuring(card, legal, desk.pool, desk.rules)
    opponent = next((deck for deck in legal if deck.leader != own.leader), own)
    for _ in range(_DEALS_TRIED):
        game = book.start((own, opponent), secrets.randbits(48), 0, rules=desk.rules)
        while game.decision and game.decision.kind != "mulligan" and not game.state.turn:
            # A Leader's choice at the start of the game comes before the shuffle.
            game.answer(make_bot(_QUICK_BOT, game.seed).choose(game.view(game.decision.player)))
        mine = (seen for seen in game.view(0).cards.values() if seen.owner == 0)
        if any(seen.definition == card and seen.zone != "deck" for seen in mine):
            break
    return game


@routes.post("/tables/<key>/<any(look, ready, answer, bot, undo, refuse, concede):action>")
def act(key: str, action: str) -> Json:
    table = studio().tables.get(key)
    if isinstance(table, RemoteTable):
        return {"id": key, **table.serve(HOST, action)}
    if action != "look" and sent("moves", int) != table.moves:
        raise Clash("the game has moved on")
    if table.is_covered and action not in ("look", "ready"):
        raise Clash("the next player is not ready")
    match action:
        case "ready":
            table.uncover()
        case "answer":
            table.answer(sent("option", int))
        case "bot":
            table.let_bot_move(to_the_end=bool(maybe_sent("all", bool)))
        case "undo":
            table.undo()
        case "concede":
            table.concede(table.seat or 0)
    return {"id": key, **table.as_json()}


@routes.get("/tables/<key>/invitation")
def invitation(key: str) -> Json:
    found = studio().invitation
    link = found.link if found and found.table is studio().tables.get(key) else None
    return {"link": link, "isOtherOpen": bool(found and not link)}


@routes.post("/tables/<key>/invitation")
def invite(key: str) -> Json:
    table, on_network = studio().tables.get(key), sent("onNetwork", bool)
    if not isinstance(table, RemoteTable):
        raise CardlangError("this game has no seat for a friend")
    studio().close_invitation()
    studio().invitation = Invitation(table, on_network)
    return invitation(key)


@routes.post("/tables/<key>/invitation/close")
def close_invitation(key: str) -> Json:
    if invitation(key)["link"]:
        studio().close_invitation()
    return invitation(key)


@routes.post("/tables/<key>/save")
def save_game(key: str) -> Json:
    desk = Desk()
    file = desk.project.new_file(desk.store, "games", sent("name", str), ".json")
    save_log(studio().tables.get(key).game, file)
    return {"file": desk.project.name_of(file)}


@routes.get("/games")
def saved_games() -> Json:
    files = _saved_games(Desk())
    over = [name for name, file in files.items() if b'"event": "GameEnded"' in file.read_bytes()]
    return {"games": list(files), "over": over}


def _saved_games(desk: Desk) -> dict[str, Path]:
    files = desk.project.files(desk.store, "games", (".json",))
    return {name: file for name, file in files.items() if _is_log_of(file, desk.game)}


def _is_log_of(file: Path, game: str) -> bool:
    with file.open("rb") as stream:
        opening = stream.read(200)
    return b'"format"' in opening and f'"{game}"'.encode() in opening


def _saved_game(desk: Desk, name: str) -> Path:
    return _saved_games(desk).get(name) or abort(404, f"there is no saved game {quoted(name)}")


@routes.post("/replays")
def open_replay() -> Json:
    desk = Desk()
    seats: tuple[int, ...] = (0, 1)
    if key := maybe_sent("table", str):
        table = studio().tables.get(key)
        if isinstance(table, RemoteTable) and not table.game.outcome:
            raise CardlangError("a game with a friend is replayed once it is over")
        log, names = record(table.game), table.names
        seats = seats if table.has_secrets else (table.seat or 0,)
    else:
        log, names = load_log(_saved_game(desk, sent("file", str))), _TWO_PEOPLE
    return {"id": studio().replays.add(Replay(log, names, desk.pictures(), seats))}


@routes.get("/replays/<key>")
def replay_step(key: str) -> Json:
    step, seat = request.args.get("step", 0, int), request.args.get("seat", None, int)
    return {"id": key, **studio().replays.get(key).as_json(step, seat)}
