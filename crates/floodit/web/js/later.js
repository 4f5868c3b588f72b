// The parts of the page that the first move does not need. They load once the board is playable.

/** @import { Session } from "./session.js" */
import { mountPicture } from "./board/picture.js";
import { mountReason } from "./board/reason.js";
import { mountTable } from "./board/table.js";
import { mountZoom } from "./board/zoom.js";
import { loadStyles } from "./dom.js";
import { mountChart } from "./screen/chart.js";
import { mountConfetti } from "./screen/confetti.js";
import { mountResult } from "./screen/result.js";
import { mountWatching } from "./screen/watching.js";
import { mountCalendar } from "./sheets/calendar.js";
import { mountCustom } from "./sheets/custom.js";
import { mountMethod } from "./sheets/method.js";
import { mountModes } from "./sheets/modes.js";
import { mountOpen } from "./sheets/open.js";
import { mountRecords } from "./sheets/records.js";
import { mountSettings } from "./sheets/settings.js";
import { mountShare } from "./sheets/share.js";

const STYLES = ["coach", "sheets", "forms", "records"];
await Promise.all(STYLES.map((name) => loadStyles(`css/${name}.css`)));

/** @type {((session: Session) => void)[]} */
export const PARTS = [
  mountTable,
  mountZoom,
  mountReason,
  mountPicture,
  mountResult,
  mountChart,
  mountWatching,
  mountConfetti,
  mountModes,
  mountMethod,
  mountCalendar,
  mountCustom,
  mountOpen,
  mountShare,
  mountRecords,
  mountSettings,
];
