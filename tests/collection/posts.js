export const POSTS = {
  pumps:
    'A heat pump warms a house with little electricity. Heat pumps need large radiators and good insulation.',
  winter:
    'The heat pump ran through the frost. With thick insulation, the heat pump kept the radiators warm.',
  bread:
    'Sourdough bread needs flour, water and a starter. Feed the starter daily, and bake the sourdough in a hot oven.',
  rye: 'Rye flour makes a dense sourdough. The starter ferments rye quickly, so the sourdough is soon ready.',
};

export const THAI = 'ฤดูหนาวปีนี้อบอุ่นมาก และลานสกีหลายแห่งไม่ได้เปิด';
