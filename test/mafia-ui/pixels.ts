// What is really on a screen.

/** A screenshot of a page or an element as `{ data, width, height }`, decoded by the browser. */
export async function pixelsOf(page, subject = page) {
  const picture = (await subject.screenshot({ scale: 'css' })).toString('base64');
  const { data, ...size } = await page.evaluate(async (text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, data: new TextDecoder('utf-16le').decode(Uint16Array.from(data)) };
  }, picture);
  return { ...size, data: Uint8ClampedArray.from(data, (letter) => letter.charCodeAt(0)) };
}

/** From 0 to 255. */
export async function brightnessOf(page) {
  const { data } = await pixelsOf(page);
  const light = data.reduce((sum, value, index) => (index % 4 === 3 ? sum : sum + value), 0);
  return light / (data.length * 0.75);
}
