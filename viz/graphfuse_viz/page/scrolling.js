function isInside(part, frame) {
  const [box, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  const across = box.left >= outer.left && box.right <= outer.right;
  return across && box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1;
}

/** Scroll a part to the middle of its frame. scrollIntoView would move a notebook as well. */
function reveal(part, frame, behavior = "instant") {
  if (isInside(part, frame)) return;
  const [box, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy({
    left: (box.left + box.right - outer.left - outer.right) / 2,
    top: (box.top + box.bottom - outer.top - outer.bottom) / 2,
    behavior,
  });
}

