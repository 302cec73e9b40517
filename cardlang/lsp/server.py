"""The Language Server Protocol, over the editor services."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import PositionCodec

from cardlang.authoring.own_words import Use
from cardlang.formats.diagnostics import Diagnostic, Edit
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import game_format
from cardlang.lsp.buffers import Backgrounds, Buffer

_TYPING_PAUSE = 0.15
_KINDS = {
    "timing": types.CompletionItemKind.Event,
    "keyword": types.CompletionItemKind.Keyword,
    "name": types.CompletionItemKind.Reference,
}


@lru_cache(maxsize=10_000)
def _units(codec: PositionCodec, text: str) -> int:
    """The count is slow, and a new line moves every diagnostic below it."""
    return int(codec.client_num_units(text))


class CardServer(LanguageServer):
    def __init__(self, card_paths: Sequence[str] = ()) -> None:
        # pygls misplaces partial changes after a character such as U+2028, which ends no line here.
        whole_text = types.TextDocumentSyncKind.Full
        super().__init__("cardlang", version("cardlang"), text_document_sync_kind=whole_text)
        self.backgrounds = Backgrounds(card_paths)
        self.buffers: dict[str, Buffer] = {}
        self._sent: dict[int, tuple[Diagnostic, types.Diagnostic]] = {}
        """The last diagnostics by identity, since an edit leaves most of them as they are."""

    def buffer(self, uri: str) -> Buffer:
        document = self.workspace.get_text_document(uri)
        earlier = self.buffers.get(uri)
        if earlier is None or earlier.text != document.source:
            self.buffers[uri] = Buffer(document.path, document.source, self.backgrounds, earlier)
        return self.buffers[uri]

    def position(self, buffer: Buffer, line: int, column: int) -> types.Position:
        """Editors count from 0, and most of them in UTF-16 units."""
        before = buffer.line(line)[: column - 1]
        return types.Position(line - 1, _units(self.workspace.position_codec, before))

    def column(self, buffer: Buffer, position: types.Position) -> int:
        text, units = buffer.line(position.line + 1), 0
        for index, character in enumerate(text):
            if units >= position.character:
                return index + 1
            units += self.workspace.position_codec.client_num_units(character)
        return len(text) + 1

    def text_edit(self, buffer: Buffer, edit: Edit) -> types.TextEdit:
        start = self.position(buffer, edit.line, edit.column)
        end = self.position(buffer, edit.end_line, edit.end_column)
        text = edit.text.replace("\n", "\r\n") if "\r\n" in buffer.text else edit.text
        return types.TextEdit(types.Range(start, end), text)

    def diagnostic(self, buffer: Buffer, found: Diagnostic) -> types.Diagnostic:
        place, severities = found.place, types.DiagnosticSeverity
        ends = (self.position(buffer, place.line, at) for at in (place.column, place.end_column))
        span = types.Range(*ends)
        severity = severities.Error if found.is_error else severities.Warning
        return types.Diagnostic(span, found.full_message, severity, found.code, source="cardlang")

    def publish(self, uri: str) -> None:
        buffer = self.buffer(uri)
        self._sent = {
            id(each): self._sent.get(id(each)) or (each, self.diagnostic(buffer, each))
            for each in buffer.diagnostics
        }
        found = [shown for _, shown in self._sent.values()]
        edition = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, edition))


def _opened(server: CardServer, params: types.DidOpenTextDocumentParams) -> None:
    server.publish(params.text_document.uri)


async def _changed(server: CardServer, params: types.DidChangeTextDocumentParams) -> None:
    await asyncio.sleep(_TYPING_PAUSE)
    document = server.workspace.text_documents.get(params.text_document.uri)
    if document and document.version == params.text_document.version:
        server.publish(params.text_document.uri)


def _saved(server: CardServer, params: types.DidSaveTextDocumentParams) -> None:
    """Other open files may name the cards of this one."""
    for uri in list(server.buffers):
        del server.buffers[uri]
        server.publish(uri)


def _closed(server: CardServer, params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.buffers.pop(uri, None)
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


def _complete(server: CardServer, params: types.CompletionParams) -> types.CompletionList:
    buffer = server.buffer(params.text_document.uri)
    line, column = params.position.line + 1, server.column(buffer, params.position)
    items = []
    if spot := buffer.spot(line, column):
        for found in spot.editor.completions(spot.text, spot.offset):
            # Editors close a bracket as soon as it is opened.
            closers = re.search(r"[\]}>)]*$", found.text)
            closer = closers[0] if closers and found.start < spot.offset else ""
            end = column + len(closer) * spot.text.startswith(closer, spot.offset)
            edit = Edit(line, max(column - (spot.offset - found.start), 1), line, end, found.text)
            kind = _KINDS.get(found.kind, types.CompletionItemKind.Text)
            change = server.text_edit(buffer, edit)
            items.append(types.CompletionItem(found.text, kind=kind, text_edit=change))
    return types.CompletionList(is_incomplete=True, items=items)


def _hover(server: CardServer, params: types.HoverParams) -> types.Hover | None:
    buffer = server.buffer(params.text_document.uri)
    spot = buffer.spot(params.position.line + 1, server.column(buffer, params.position))
    if spot is None:
        return None
    rows = [*_about_word(*found), ""] if (found := spot.use()) else []
    is_definition = spot.entry.word is Word.KEYWORD  # its reading would show a stand-in for N
    for ability in () if is_definition else spot.editor.reading(spot.text, spot.entry.category):
        if ability.start <= spot.offset <= ability.end:
            rows += [ability.official, ""]
            rows += [branches + label + text for branches, _, label, text in ability.outline.rows()]
    # As a block of code, so that a card's words cannot be taken for markup.
    shown = "\n".join(f"    {line}" for row in rows for line in row.split("\n"))
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, shown)) if rows else None


def _about_word(use: Use, defined: Entry) -> Iterator[str]:
    yield f"{use.title} is {use.what} of this set"
    if card := defined.card:
        for name, value in game_format(card.game).flat_fields_of(card).items():
            if name not in ("id", "name"):
                shown = "/".join(value) if isinstance(value, list) else value
                yield f"{name.replace('_', ' ')}: {shown}"
    elif use.definition:
        yield use.definition


def _definition(server: CardServer, params: types.DefinitionParams) -> types.Location | None:
    buffer = server.buffer(params.text_document.uri)
    spot = buffer.spot(params.position.line + 1, server.column(buffer, params.position))
    if not (found := spot and spot.use()):
        return None
    place = found[1].place("name")
    at = types.Position(place.line - 1, place.column - 1)
    is_here = place.file == buffer.file
    uri = params.text_document.uri if is_here else Path(place.file).resolve().as_uri()
    return types.Location(uri, types.Range(at, at))


def _quick_fixes(server: CardServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    buffer, actions = server.buffer(uri), []
    for found in (found for found in buffer.diagnostics if found.fixes):
        shown = server.diagnostic(buffer, found)
        if shown.range.start <= params.range.end and params.range.start <= shown.range.end:
            fix = partial(types.CodeAction, kind=types.CodeActionKind.QuickFix, diagnostics=[shown])
            for remedy in found.fixes:
                edits = {uri: [server.text_edit(buffer, edit) for edit in remedy.edits]}
                change = types.WorkspaceEdit(edits)
                actions.append(fix(remedy.title, is_preferred=remedy.safe, edit=change))
    return actions


def _format(server: CardServer, params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    buffer = server.buffer(params.text_document.uri)
    if (text := buffer.formatted()) == buffer.text:
        return []
    end = server.position(buffer, len(buffer.lines), len(buffer.text) + 1)
    return [types.TextEdit(types.Range(types.Position(0, 0), end), text)]


def make_server(card_paths: Sequence[str] = ()) -> CardServer:
    server = CardServer(card_paths)
    triggers = types.CompletionOptions(trigger_characters=[" ", "[", "{", "<", "("])
    fixes = types.CodeActionOptions([types.CodeActionKind.QuickFix])
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, triggers)(_complete)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, fixes)(_quick_fixes)
    server.feature(types.TEXT_DOCUMENT_FORMATTING)(_format)
    return server
