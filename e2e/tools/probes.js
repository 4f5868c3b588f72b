// The half of `measure.js` that runs inside the page. Times are in milliseconds.

/** Adds `window.probes`. It is sent to the page as text, so it can refer to nothing outside itself. */
export function installProbes() {
  const find = (selector) => document.querySelector(selector);
  const action = (name) => find(`[data-action=${name}]:not([hidden])`);
  const frame = () => new Promise(requestAnimationFrame);
  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const isOver = () => document.body.dataset.scene === "result";
  const others = () => document.querySelectorAll(".colour[aria-pressed=false]");
  const pickAny = () => others()[Math.floor(Math.random() * others().length)].click();

  /** Resolves once the frame that is being made has been painted. */
  const painted = () => scheduler.postTask(() => {}, { priority: "user-blocking" });

  function until(selector) {
    return new Promise((resolve) => {
      const check = () => find(selector) && (observer.disconnect() || resolve());
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, attributes: true });
      check();
    });
  }

  async function time(run) {
    const start = performance.now();
    await run();
    return performance.now() - start;
  }

  const hint = () => time(() => action("hint").click() ?? until("[data-mark=hint]"));

  /** The page's own work for one move: handling it, and then making the very next frame. */
  async function move() {
    const counted = find("#moves").textContent;
    const handling = await time(pickAny);
    await frame();
    if (find("#moves").textContent === counted) throw new Error("the next frame lacks the move");
    return handling + (await time(painted));
  }

  /** The gaps between frames until `run` is done. */
  async function gapsDuring(run) {
    const gaps = [];
    let [last, isDone] = [await frame(), false];
    run().finally(() => {
      isDone = true;
    });
    while (!isDone) {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }

  /** A game of its own in the page's engine, which stores nothing and has no worker. */
  async function bareGame(seed) {
    const { Game, answer } = await import("/engine/floodit.js");
    const now = { millis: 0, day: "2000-01-01", toMidnight: 0 };
    const game = new Game({ read: () => null }, seed, now, "en");
    return {
      act: (action) => game.act(JSON.stringify(action), now),
      view: () => JSON.parse(game.view()),
      think() {
        while (game.question(false)) game.takeAnswer(answer(game.question(false)));
      },
    };
  }

  window.probes = {
    playable: until(".ready")
      .then(frame)
      .then(painted)
      .then(() => performance.now()),
    hint,

    /** Moves at a brisk player's pace, which leaves time for each ripple and each save. */
    async moves(count) {
      const times = [];
      const gaps = await gapsDuring(async () => {
        while (times.length < count) {
          if (isOver()) action("newGame").click();
          times.push(await move());
          await pause(400);
        }
      });
      return { times, gaps };
    },

    /** For each move of a whole game, the frames of its ripple. */
    async ripples(line) {
      const gaps = [];
      for (const symbol of line) {
        const ripple = async () => find(`.colour[data-symbol="${symbol}"]`).click() ?? pause(250);
        gaps.push(await gapsDuring(ripple));
        await pause(200);
      }
      return gaps;
    },

    /** Games in which one move in four is careless, each reviewed the moment that it ends. */
    async games(count) {
      const times = { deal: [], hint: [], review: [] };
      while (times.review.length < count) {
        times.deal.push(await time(() => action("newGame").click()));
        // Only a hint that needs a search counts: following one makes the next instant.
        for (let isFresh = true; !isOver(); ) {
          const millis = await hint();
          if (isFresh) times.hint.push(millis);
          isFresh = Math.random() < 0.25;
          if (isFresh) pickAny();
          else find("[data-mark=hint]").click();
        }
        times.review.push(
          await time(() => action("review").click() ?? until("[data-scene=review]")),
        );
        action("back").click();
        await frame();
      }
      return times;
    },

    /** From opening a link until a proved par is on show, or until `most` has passed. */
    par([code, most]) {
      const isProved = () => /^\d+$/.test(find("#par").textContent);
      return time(async () => {
        const start = performance.now();
        location.hash = code;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        while (!isProved() && performance.now() < start + most) await pause(20);
      });
    },

    /** New players climb to the top level, and then practise each habit. */
    async drills(players) {
      const [times, tutor] = [{ climbing: [], practice: [] }, await bareGame(0n)];
      for (let seed = 1n; seed <= players; seed += 1n) {
        const game = await bareGame(seed);
        // Three clean finishes make each of the ten levels.
        for (let drill = 0; drill < 30; drill += 1) {
          times.climbing.push(await time(() => game.act({ deal: "drill" })));
          tutor.act({ open: game.view().header.code });
          tutor.act("hint");
          tutor.think();
          tutor.act(tutor.view().messages.flatMap(({ offers }) => offers)[0].action);
          for (const colour of tutor.view().scene.line) game.act({ pick: colour });
          game.think();
        }
        if (game.view().header.level.name !== "Level 10")
          throw new Error("a player fell short of level 10");
        for (const habit of ["clear", "opens", "ahead", "far"].flatMap((it) => [it, it])) {
          times.practice.push(await time(() => game.act({ deal: { habit } })));
        }
      }
      return times;
    },

    /** Finds each board's par as the coach does, timing the engine's answers alone. */
    async solve(boards) {
      const game = await bareGame(1n);
      const found = { millis: 0, total: 0, proved: 0 };
      for (const board of boards) {
        game.act({ open: board });
        found.millis += await time(game.think);
        game.act("hint");
        const hint = game.view().announcement;
        found.total += Number(hint.match(/(\d+) moves/)[1]);
        found.proved += !hint.includes("Unproved");
      }
      return found;
    },
  };
}
