// /import#ladder=… names a ladder that is kept on this device, which has a page of its own.
"use strict";

const toLadder = () => location.hash.startsWith("#ladder=") && location.replace(`ladder${location.hash}`);
addEventListener("hashchange", toLadder);
toLadder();
