from cardlang.cards import CardDefinition
from cardlang.games.onepiece.rules.faces import face_of


def test_an_example_is_read_and_rendered_back(example, rules, read):
    assert rules.read(example).problems == ()
    assert read(rules.render(read(example))) == read(example)


def test_an_example_suits_some_card_and_compiles(example, rules):
    suited = [kind for kind in rules.categories if rules.read(example, kind).abilities]
    assert suited
    card = CardDefinition("EX-1", "Example", suited[0], text=example)
    assert face_of(card).abilities == rules.read(example).abilities


def test_a_refusal_has_its_code_and_a_place_in_the_text(refusal, rules):
    code, text = refusal
    reading = rules.read(text)
    assert reading.abilities is None
    assert [problem.code for problem in reading.problems][:1] == [code]
    assert 0 <= reading.problems[0].start < reading.problems[0].end <= len(text)
