export default function (config) {
  config.ignores.add('README.md');
  config.addPassthroughCopy({
    'node_modules/keylight/dist/embed.js': 'embed.js',
    'node_modules/keylight/dist/embed-tags.js': 'embed-tags.js',
    '_data/keylight.json': 'keylight.json',
    'style.css': 'style.css',
  });
}
