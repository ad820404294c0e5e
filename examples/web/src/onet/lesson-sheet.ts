// The sheet that explains one lesson after another.
import type { Onet } from "gridpuzzle";
import { closeSheets, openSheet } from "../common/dialogs";
import { byId, icon } from "../common/dom";
import { type Lesson, markLearnt } from "./lessons";
import { drawMove, drawShuffle } from "./miniature";

export const lessonDialog = byId("lesson", HTMLDialogElement);

export function teach(onet: Onet, [lesson, ...later]: Lesson[], afterwards: () => void): void {
  closeSheets();
  if (!lesson) return afterwards();
  byId("lesson-title").textContent = lesson.title;
  byId("lesson-text").textContent = lesson.text;
  byId("lesson-picture").replaceChildren(...(lesson.shuffles ? drawShuffle : drawMove)(onet, lesson.scene));
  byId("lesson-emblem").replaceChildren(icon(lesson.icon));
  byId("lesson-done").onclick = lessonDialog.oncancel = (event): void => {
    event.preventDefault();
    markLearnt(lesson);
    teach(onet, later, afterwards);
  };
  openSheet(lessonDialog);
}
