export const HEAT_PUMPS = `Heat pumps for old houses

Heat pumps move warmth from the cold air into a house. In old houses, heat pumps work best after loft insulation has been laid, because loft insulation keeps that warmth in.

A gas boiler burns fuel, while heat pumps run on electricity. Owners who replace a gas boiler often need larger radiators.

Installers say that heat pumps and loft insulation together can halve energy bills.`;

export const CORAL_REEFS = `Coral reefs in warm water

Coral reefs shelter a quarter of all sea life. When the water warms, coral reefs lose their algae and turn white.

Marine biologists now grow young corals in nurseries, and hope that coral reefs can recover.`;

/** Numbered paragraphs, so that no two stretches are alike. */
export function longText(length) {
  const paragraphs = HEAT_PUMPS.split('\n\n').slice(1);
  let text = '';
  for (let number = 1; text.length < length; number++) {
    text += `${number}. ${paragraphs[number % paragraphs.length]}\n\n`;
  }
  return text;
}
