// Finds cards by any words on them, whatever their case or accents.

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function matching(cards, query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return cards.filter((card) => {
    const text = folded(Object.values(card.values).flat().filter((value) => typeof value !== "object").join(" "));
    return words.every((word) => text.includes(word));
  });
}
