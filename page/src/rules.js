// A rule set, shown: its track, and its rules in words.

import { html, percent, table } from "./dom.js";
import { Picture } from "./picture.js";
import { say } from "./words.js";

/** @param {Board} board */
export function trackPicture(board) {
  const picture = new Picture(board, `${say("track")}: ${board.seats[0].track.join(" ")}`, false);
  picture.showTrack(1);
  return html("figure", { class: "track" }, picture.element, html("figcaption", {}, say("track-caption")));
}

/** @param {Board} board */
export function rulesInWords(board) {
  const odds = board.throws.map(({ word, chance, again }) => [
    word,
    percent(chance),
    again ? say("yes") : "",
  ]);
  return [
    html("ul", { class: "sentences" }, ...board.sentences.map((sentence) => html("li", {}, sentence))),
    table([say("a-throw"), say("chance"), say("throws-again")], odds),
  ];
}
