// What a person has chosen about play, in this browser. A flag of `thayam serve` comes first, until it is changed here.

import { checkbox, html, select } from "./dom.js";
import { recall, remember } from "./kept.js";
import { hasSound, setSound } from "./sounds.js";
import { say, site } from "./words.js";

/** @type {Partial<Preferences>} */
const changed = {};

const recalled = () => recall("preferences", { tutor: false, auto: false, slowness: 1 });

/** @returns {Preferences} */
export function preferences() {
  const kept = recalled();
  const { tutor, auto, slowness } = site.preferences;
  return {
    tutor: tutor || kept.tutor,
    auto: auto || kept.auto,
    slowness: slowness === 1 ? kept.slowness : slowness,
    ...changed,
  };
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  Object.assign(changed, change);
  remember("preferences", { ...recalled(), ...change });
}

export function preferenceControls() {
  const paces = [
    { key: "2", name: say("slow") },
    { key: "1", name: say("normal") },
    { key: "0.4", name: say("fast") },
    { key: "0", name: say("no-pauses") },
  ];
  const { auto, slowness } = preferences();
  // `--pace` may ask for one that is not on the list.
  const gap = (/** @type {{ key: string }} */ { key }) => Math.abs(Number(key) - slowness);
  const nearest = paces.reduce((one, other) => (gap(other) < gap(one) ? other : one));
  return [
    checkbox(say("sound-on"), hasSound(), setSound),
    checkbox(say("auto"), auto, (auto) => prefer({ auto })),
    html(
      "label",
      { class: "field" },
      say("pace"),
      select(paces, nearest.key, (key) => prefer({ slowness: Number(key) })),
    ),
  ];
}
