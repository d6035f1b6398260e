// The markup and styles round the page that `ruleloom serve` gives when it has no other.

export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Rooms</title>
<link rel="icon" href="/page/icon.svg">
<link rel="stylesheet" href="/page/page.css">
<script type="module" src="/page/main.js"></script>
<main><noscript>This page needs JavaScript.</noscript></main>
</html>
`;

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#1c3b36"/>
<circle cx="11" cy="16" r="5" fill="#fbf6ea"/><circle cx="22" cy="16" r="5" fill="#f3b64f"/>
</svg>
`;

export const STYLES = `html {
  background: light-dark(#f5f2ea, #121816);
  color: light-dark(#1d2724, #ebefe9);
  font-family: system-ui, sans-serif;
}
body { max-width: 60rem; margin: 0 auto; padding: 0.5rem 1rem 2rem; }
h1 { font-size: 1.5rem; }
h2 { margin-top: 2rem; font-size: 1.15rem; }
a { color: inherit; text-decoration: none; }
ul { display: flex; flex-wrap: wrap; gap: 0.75rem; padding: 0; list-style: none; }
li a {
  display: block;
  padding: 1.25rem 2rem;
  border: 1px solid light-dark(#d9d4c7, #35413e);
  border-radius: 1rem;
  background: light-dark(#fffefb, #1b2321);
  font-weight: 620;
}
a:hover { text-decoration: underline; }
`;
