"""pygls's own client drives `cardlang lsp` over its standard input and output."""

import asyncio
import sys

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.workspace import TextDocument

SET = """\
game: onepiece
cards:
  - id: A-1
    name: Picker
    category: character
    cost: 1
    power: 1000
    text: |  # keep me
      [On Play] Rest up to 1 of your opponent's [Mo🐐] Charcters.
      [When Attacking] draw 1 card
"""
OTHERS = "game: onepiece\ncards: [{id: B-1, name: Mo🐐, category: stage, cost: 1, types: [Goat]}]"


class Session:
    def __init__(self, folder):
        self.client = LanguageClient("test", "1")
        self.published = asyncio.Queue()
        self.folder = folder
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.put_nowait(params.diagnostics)
        )

    async def open(self, name, text):
        self.text = text
        self.file = types.TextDocumentIdentifier((self.folder / name).as_uri())
        item = types.TextDocumentItem(self.file.uri, "yaml", 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.published.get()

    async def change(self, edit, version):
        document = types.VersionedTextDocumentIdentifier(version=version, uri=self.file.uri)
        edited = TextDocument(self.file.uri, self.text)
        edited.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
        self.text = edited.source
        change = types.TextDocumentContentChangeWholeDocument(self.text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        return await self.published.get()

    async def complete(self, line, character):
        params = types.CompletionParams(self.file, types.Position(line, character))
        return (await self.client.text_document_completion_async(params)).items


def errors(diagnostics):
    return [d for d in diagnostics if d.severity == types.DiagnosticSeverity.Error]


async def edit_a_set(session):
    client = session.client
    [slip] = errors(await session.open("set.yaml", SET))
    column = SET.split("\n")[8].index("Charcters") + 1  # the goat is two UTF-16 units
    assert (slip.code, slip.range.start) == ("unknown-word", types.Position(8, column))

    context = types.CodeActionContext([slip])
    params = types.CodeActionParams(session.file, slip.range, context)
    action = (await client.text_document_code_action_async(params))[0]
    assert action.title == 'Write "Characters"'
    [edit] = action.edit.changes[session.file.uri]
    left = await session.change(edit, version=2)
    assert not errors(left)
    assert "unmatched-name" not in [d.code for d in left]  # the project's other file has the name

    [item] = await session.complete(9, len("      [When Attacking] draw 1 ca"))
    assert (item.label, item.text_edit.range.start.character) == ("card", 30)
    assert "{Goat}" in [
        i.label for i in await session.complete(8, len("      [On Play] Rest up to 1 "))
    ]
    assert not await session.complete(3, 12)

    hover = await client.text_document_hover_async(
        types.HoverParams(session.file, types.Position(9, 25))
    )
    assert "[When Attacking] Draw 1 card." in hover.contents.value
    assert "└─ " in hover.contents.value
    assert "Rest" not in hover.contents.value

    params = types.DocumentFormattingParams(session.file, types.FormattingOptions(2, True))
    [whole] = await client.text_document_formatting_async(params)
    assert whole.new_text == SET.replace("Charc", "Charac").replace("draw 1 card", "Draw 1 card.")
    assert not await session.change(whole, version=3)


async def follow_a_keyword(session):
    text = "game: onepiece\nkeywords:\n  Ply: Draw 1 card.\n  Mill: Ply. Then, Ply.\ncards: []\n"
    await session.open("words.yaml", text)
    here = session.file, types.Position(3, 9)
    hover = await session.client.text_document_hover_async(types.HoverParams(*here))
    assert "Ply is an action of this set\n    Draw 1 card." in hover.contents.value
    found = await session.client.text_document_definition_async(types.DefinitionParams(*here))
    assert (found.uri, found.range.start) == (session.file.uri, types.Position(2, 2))


async def open_other_files(session):
    assert not await session.open("compose.yaml", "services: [web\n")
    assert [d.code for d in await session.open("bad.yaml", "cards: [\n")] == ["yaml-syntax"]
    assert [d.code for d in await session.open("deck.txt", "4xB-2\n")] == ["unknown-card"]
    assert [d.code for d in await session.open("cardlang.toml", "crads = []")] == ["bad-project"]
    assert errors(await session.open("scenario.yaml", "game: onepiece\nscenarios: [{name: x}]"))


def test_a_client_gets_diagnostics_fixes_completions_readings_and_formatting(tmp_path, write):
    write("cardlang.toml", 'cards = ["others.yaml"]')
    write("others.yaml", OTHERS)

    async def drive():
        session = Session(tmp_path)
        client = session.client
        await client.start_io(sys.executable, "-m", "cardlang", "lsp")
        server = await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        client.initialized(types.InitializedParams())
        try:
            assert server.capabilities.text_document_sync.change == types.TextDocumentSyncKind.Full
            await edit_a_set(session)
            await follow_a_keyword(session)
            await open_other_files(session)
        finally:
            await client.shutdown_async(None)
            client.exit(None)
            await client.stop()

    asyncio.run(asyncio.wait_for(drive(), 120))
