"""Read YAML as people type it into plain data, keeping the position of every value.

Keys are always strings. An unquoted value is None (nothing, `~`, `null`), a bool (`true`, `false`),
an int (written plainly) or else a string, so `No`, `007` and `1:30` stay as they were typed.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from cardlang.formats import limits
from cardlang.formats.diagnostics import Diagnostic, Edit, InputError, Place, quoted, refusal
from cardlang.formats.document import NO_ESCAPES, Document, Escapes, KeyPath, Span, trace
from cardlang.formats.source import FilePath, Source, read_source
from cardlang.formats.yaml_editor import YamlEditor
from cardlang.formats.yaml_repair import Reindented, mask_prose
from cardlang.language.problems import Fix

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FLOW = "[]"
_NOTHING = ("", "~", "null")
_WORDS = {
    **dict.fromkeys(_NOTHING),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)*")
_WRAPPED_LINE = re.compile(r"(?<![.:)\]])\n(?![•-] )|\n(?![\[•-])")
_ESCAPES = {
    "'": Escapes("''", lambda _: "'"),
    '"': Escapes(
        r"\\(?:x\w{2}|u\w{4}|U\w{8}|[\s\S])", lambda written: yaml.load(f'"{written}"', _LOADER)
    ),
}


@dataclass(slots=True)
class _Node:
    value: Any
    start: int
    end: int
    style: str = ""
    size: int = 1
    """How many values it holds once aliases are expanded."""
    depth: int = 0
    children: "dict[str | int, _Node] | None" = None
    key: Span | None = None
    alias: Span | None = None
    """Where the alias stands that gave this value. `start` and `end` are then its anchor's."""
    merges: "tuple[_Node, ...]" = ()
    """The values of a mapping's `<<` keys."""

    @property
    def written(self) -> "list[_Node]":
        """What stands within it in the source, in order: not what it inherits."""
        own = (c for c in (self.children or {}).values() if _order(c) >= self.start)
        return [] if self.alias else sorted([*own, *self.merges], key=_order)


@dataclass(frozen=True, slots=True)
class Extent:
    """Where a value is written in the source, less the white space and comments after it."""

    start: int
    end: int
    style: str
    key: Span | None
    children: list["Extent"]


def _order(node: _Node) -> int:
    return (node.key or node.alias or (node.start,))[0]


class YamlDocument(Document):
    def __init__(self, source: Source, builder: "_Builder") -> None:
        self._root = builder.document()
        self._text = builder.text
        self.source = source
        super().__init__(source.file, self._root.value)
        self.mistakes = builder.mistakes

    def place(self, path: Sequence[str | int] = (), *, key: bool = False) -> Place:
        node = self._find(path)
        if node.key and (key or node.start == node.end):
            return self._place(*node.key)
        return self._place(node.start, node.end)

    def _place(self, start: int, end: int) -> Place:
        return self.source.place(*map(self._text.original_offset, (start, end)))

    def place_within(self, path: Sequence[str | int], start: int, end: int) -> Place:
        if not isinstance(self._find(path).value, str):
            return self.place(path)
        return self.source.place(*self.span_within(path, start, end))

    def span_within(self, path: Sequence[str | int], start: int, end: int) -> Span:
        """The offsets in the source of characters `start` to `end` of a string."""
        node = self._find(path)
        text, first, last = self._text.text, node.start, node.end
        if node.style and (properties := _PROPERTIES.match(text, first)):
            first = properties.end()
        if node.style in ("|", ">"):
            first = text.find("\n", first) + 1
        elif node.style:
            first, last = first + 1, last - 1
        escapes = _ESCAPES.get(node.style, NO_ESCAPES)
        start, end = trace(node.value, start, end, text[first:last], escapes)
        return self._text.original_offset(first + start), self._text.original_offset(first + end)

    def edits(self, path: KeyPath, value: str, changes: Sequence[Fix]) -> list[Edit]:
        return [self.source.edit(fix) for fix in YamlEditor(self).reword(path, value, changes)]

    def is_flow(self, path: KeyPath) -> bool:
        """Whether a list or a mapping is written in brackets."""
        return self._find(path).style == _FLOW

    def is_written(self, path: KeyPath) -> bool:
        """Whether the value has a key of its own there, and does not come by a merge or alias."""
        parent = self._find(path[:-1])
        child = (parent.children or {}).get(path[-1])
        return any(each is child for each in parent.written)

    def has_merges(self, path: KeyPath) -> bool:
        return bool(self._find(path).merges)

    def comments(self, start: int, end: int) -> list[str]:
        """Those that begin in this part of the source."""
        text, original = list(self.source.text[start:end]), self._text.original_offset
        waiting = [self._root]
        while waiting:
            node = waiting.pop()
            waiting += node.written
            spans = [node.key] if node.key else []
            if node.children is None and not node.alias:
                has_header = node.style in ("|", ">")
                first = self._text.text.find("\n", node.start) if has_header else node.start
                spans.append((first, node.end))
            for first, last in spans:
                for at in range(max(original(first), start), min(original(last), end)):
                    text[at - start] = text[at - start].replace("#", "_")
        return re.findall(r"(?<!\S)#.*", "".join(text))

    def extent(self, path: KeyPath) -> Extent:
        return self._extent(self._find(path), with_children=True)

    def _extent(self, node: _Node, with_children: bool = False) -> Extent:
        last = node
        while last.style != _FLOW and (within := last.written):
            last = within[-1]
        start, end = last.alias or (last.start, last.end)
        end = start + len(self._text.text[start:end].rstrip())
        children = node.written if with_children else []
        original = self._text.original_offset
        return Extent(
            original(node.alias[0] if node.alias else node.start),
            original(end),
            node.style,
            node.key and (original(node.key[0]), original(node.key[1])),
            [self._extent(child) for child in children],
        )

    def _find(self, path: Sequence[str | int]) -> _Node:
        node = self._root
        for step in path:
            if not node.children or step not in node.children:
                break
            node = node.children[step]
        return node


def read_yaml(path: FilePath, prose_keys: Collection[str]) -> YamlDocument:
    """Raises InputError if the file cannot be read; lesser mistakes are in `mistakes`.

    The value of a prose key is text whatever it looks like, and needs no quotes.
    """
    return parse_yaml(read_source(path), prose_keys)


def parse_yaml(source: Source, prose_keys: Collection[str]) -> YamlDocument:
    if control := _UNPRINTABLE.search(source.text):
        message = f"not valid YAML: it holds the control character U+{ord(control[0]):04X}"
        raise refusal("yaml-syntax", message, source.place(control.start()), "delete it")
    failures = []
    for text, parsed in _attempts(source.text, prose_keys):
        try:
            document = YamlDocument(source, _Builder(source, text, parsed, prose_keys))
        except yaml.MarkedYAMLError as error:
            failures.append((error.problem_mark.line if error.problem_mark else 0, error, text))
        else:
            document.faults = [line + 1 for line, *_ in failures]
            return document
    _, furthest, text = max(reversed(failures), key=lambda failure: failure[0])
    raise _explained(furthest, source, text)


def _attempts(text: str, prose_keys: Collection[str]) -> Iterator[tuple[Reindented, str]]:
    """The text as it is, then with each repair. Sound YAML is never repaired."""
    # With no-break spaces for spaces the text may still be YAML, but with another meaning.
    no_break = "\xa0" in text and re.search(r"(?m)^ *+(?:- *+)?(?:\w++:)?\xa0", text)
    tabs = "\t" in text and re.search(r"(?m)^ *+(?:- *+)?\t", text)
    if not no_break:
        yield Reindented(text, 0), text
    for tab_width in (2, 4, 8) if tabs else (1,) if no_break else (0,):
        reindented = Reindented(text, tab_width)
        if tab_width:
            yield reindented, reindented.text
        yield reindented, mask_prose(reindented.text, prose_keys)


class _Builder:
    """Builds values from the parser's events, so that limits apply before anything is expanded."""

    def __init__(
        self, source: Source, text: Reindented, parsed: str, prose_keys: Collection[str]
    ) -> None:
        self.text = text
        self.mistakes: dict[Diagnostic, KeyPath] = {}
        self._source = source
        self._parsed = parsed
        self._is_masked = parsed != text.text
        self._prose_keys = prose_keys
        self._next: Callable[[], Any] = _LOADER(parsed).get_event
        self._anchors: dict[str, _Node] = {}
        self._aliased = 0

    def document(self) -> _Node:
        root = _Node(None, 0, 0)
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(self._next(), (), prose=False)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    cause = "a second YAML document begins here"
                    raise self._refusal("yaml-syntax", cause, event, 'remove the "---"')
        if root.value is None:
            raise refusal("empty-file", "the file holds only comments", Place(self._source.file))
        return root

    def _node(self, event: Any, path: KeyPath, prose: bool) -> _Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, path)
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|map|seq)", event.tag):
            cause = 'not valid here: YAML takes a value that begins with "!" for a tag'
            raise self._refusal("yaml-syntax", cause, event, "put it in quotes")
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, prose)
        elif len(path) >= limits.MAX_NESTING:
            raise self._too_deep(event)
        elif kind is yaml.SequenceStartEvent:
            node = self._sequence(event, path, prose)
        else:
            node = self._mapping(event, path)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: Any, path: KeyPath) -> _Node:
        node = self._anchors.get(event.anchor)
        if node is None:
            cause = f'not valid YAML: no complete "&{event.anchor}" comes before this alias'
            raise self._refusal("yaml-syntax", cause, event, "if it is text, put it in quotes")
        self._aliased += node.size
        if self._aliased > limits.MAX_ALIASED_VALUES:
            cause = f"aliases expand to more than the limit of {limits.MAX_ALIASED_VALUES:,} values"
            raise self._refusal("too-many-aliases", cause, event)
        if len(path) + node.depth > limits.MAX_NESTING:
            raise self._too_deep(event)
        return replace(node, key=None, alias=(event.start_mark.index, event.end_mark.index))

    def _scalar(self, event: Any, prose: bool) -> _Node:
        value, start, end = event.value, event.start_mark.index, event.end_mark.index
        size = 1 + len(value) // 100
        if event.style:
            return _Node(value, start, end, event.style, size)
        if (event.anchor or event.tag) and (properties := _PROPERTIES.match(self._parsed, start)):
            start = min(properties.end(), end)
        if self._is_masked and self._parsed[start:end] != self.text.text[start:end]:
            return self._as_typed(start, end)
        if prose:
            value = None if value in _NOTHING else value
        elif value in _WORDS:
            value = _WORDS[value]
        elif _INTEGER.fullmatch(value):
            value = int(value)
        return _Node(value, start, end, size=size)

    def _as_typed(self, start: int, end: int) -> _Node:
        """Unquoted prose. A line that begins an ability stays a line; others were wrapped."""
        typed = "\n".join(line.strip() for line in self.text.text[start:end].split("\n"))
        typed = _WRAPPED_LINE.sub(" ", typed) if "\n" in typed else typed
        value = None if typed in _NOTHING else typed
        return _Node(value, start, end, size=1 + len(typed) // 100)

    def _sequence(self, opening: Any, path: KeyPath, prose: bool) -> _Node:
        items: list[_Node] = []
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            items.append(self._node(event, (*path, len(items)), prose))
            if len(items) > limits.MAX_CARDS_IN_FILE:
                cause = f"a list has more than the limit of {limits.MAX_CARDS_IN_FILE:,} entries"
                raise self._refusal("file-too-large", cause, event)
        node = _collection([item.value for item in items], opening, event, dict(enumerate(items)))
        if prose and opening.flow_style and not all(item.style in ("'", '"') for item in items):
            return self._as_typed(self._parsed.index("[", node.start), node.end)
        return node

    def _mapping(self, opening: Any, path: KeyPath) -> _Node:
        children: dict[str | int, _Node] = {}
        inherited: dict[str | int, _Node] = {}
        merges: list[_Node] = []
        all_prose = bool(path) and f"{path[-1]}.*".casefold() in self._prose_keys
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            if not hasattr(event, "value"):
                # Raised as the parser's own error, so that the repairs are still tried.
                self._node(event, (*path, 0), prose=False)
                raise yaml.MarkedYAMLError(None, None, "a key must be plain text", event.start_mark)
            key = event.value
            prose = all_prose or key.casefold() in self._prose_keys
            child = self._node(self._next(), (*path, key), prose)
            child.key = (event.start_mark.index, event.end_mark.index)
            if key == "<<" and not event.style:
                inherited = self._merged(child, event) | inherited
                merges.append(child)
                continue
            if opening.flow_style and self._is_bare(event, child):
                message = f"a comma ends the value before {quoted(key)}, so this part is lost"
                hint = "put quotes round a value that holds a comma"
                place = self.place(*child.key)
                self.mistakes[Diagnostic("yaml-syntax", message, place, hint=hint)] = path
            elif key in children:
                first = self.place(*(children[key].key or (0, 0))).line
                message = f"{quoted(key)} is given twice: it is already on line {first}"
                hint = 'keep one; if a new entry begins here, it needs a "- "'
                mistake = Diagnostic("duplicate-key", message, self.place(*child.key), hint=hint)
                self.mistakes[mistake] = path
            else:
                children[key] = child
            if len(self.mistakes) > limits.MAX_REPEATED_KEYS:
                raise InputError(*self.mistakes)
        children = inherited | children
        value = {key: child.value for key, child in children.items()}
        node = _collection(value, opening, event, children)
        node.merges = tuple(merges)
        return node

    def _is_bare(self, key: Any, value: _Node) -> bool:
        """In braces, YAML takes the "000" of `power: 1,000` for a key with no value."""
        return value.value is None and ":" not in self._parsed[key.end_mark.index : value.end + 1]

    def _merged(self, node: _Node, key: Any) -> dict[str | int, _Node]:
        parts = list((node.children or {}).values()) if isinstance(node.value, list) else [node]
        if not all(isinstance(part.value, dict) for part in parts):
            raise self._refusal("yaml-syntax", 'not valid YAML: "<<" merges only mappings', key)
        return {k: v for part in reversed(parts) for k, v in (part.children or {}).items()}

    def _too_deep(self, event: Any) -> InputError:
        cause = f"values are nested deeper than the limit of {limits.MAX_NESTING}"
        return self._refusal("nested-too-deep", cause, event)

    def _refusal(self, code: str, message: str, event: Any, hint: str = "") -> InputError:
        place = self.place(event.start_mark.index, event.end_mark.index)
        return refusal(code, message, place, hint)

    def place(self, start: int, end: int) -> Place:
        return self._source.place(self.text.original_offset(start), self.text.original_offset(end))


def _collection(
    value: object, opening: Any, closing: Any, children: dict[str | int, _Node]
) -> _Node:
    size = 1 + sum(child.size for child in children.values())
    depth = 1 + max((child.depth for child in children.values()), default=0)
    start, end = opening.start_mark.index, closing.end_mark.index
    return _Node(value, start, end, _FLOW if opening.flow_style else "", size, depth, children)


_QUOTE_IT = 'put quotes round text that holds "[", "{" or ": "'
_CHECK_ABOVE = f'check the indentation and the ":" of the line above, or {_QUOTE_IT}'
_CHECK_INDENT = f"check the indentation, or {_QUOTE_IT}"
_BLOCKS = "block mapping|block collection|document start"
_EXPLANATIONS = (
    # What the parser says, whether the fault is where the construct began, the cause, a hint.
    ("unknown escape|hexdecimal|hexadecimal", False, "this backslash is not an escape", ""),
    ("quoted scalar", True, "this quote is never closed", ""),
    ("flow sequence", True, 'this "[" is not closed where it should be', _QUOTE_IT),
    ("flow mapping", True, 'this "{" is not closed where it should be', _QUOTE_IT),
    ("simple key", True, 'this line is not of the form "key: value"', 'a space must follow ":"'),
    ("mapping values are not allowed", False, 'this ":" cannot start a value here', _CHECK_ABOVE),
    (_BLOCKS, False, "this does not fit with what comes before it", _CHECK_INDENT),
    ("tab character", False, "a tab cannot indent this line", "indent with spaces"),
    ("cannot start any token", False, "a value cannot begin with this", "put it in quotes"),
)


def _explained(error: yaml.MarkedYAMLError, source: Source, text: Reindented) -> InputError:
    said = f"{error.context or ''} {error.problem or ''}".strip()
    mark, cause, hint = error.problem_mark, said, ""
    for pattern, at_opening, its_cause, its_hint in _EXPLANATIONS:
        if re.search(pattern, said):
            mark = error.context_mark if at_opening and error.context_mark else mark
            cause, hint = its_cause, its_hint
            break
    offset = text.original_offset(mark.index) if mark else 0
    place = source.place(min(offset, len(source.text.rstrip())))
    if "nesting" in said:  # the C parser looks ahead, and may meet its own limit before ours
        message = f"values are nested deeper than the limit of {limits.MAX_NESTING}"
        return refusal("nested-too-deep", message, place)
    return refusal("yaml-syntax", f"not valid YAML: {cause}", place, hint)
