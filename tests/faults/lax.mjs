// Engines that list the right moves but also accept a wrong one, so that no log shows their fault.
// `rule` is what the probe's record should fail by.
import { PlayNine } from "../../examples/js-engine/play-nine.mjs";
import { GolfGo } from "./golf-go.mjs";

const isTurn = (game) => !game.isOver() && game.teeFlipsLeft === 0 && game.drawn === null;

export class OneSlotFlippedTwiceAtTeeOff extends PlayNine {
  static rule = "already_face_up";
  allows(move) {
    return super.allows(move) || (this.teeFlipsLeft > 0 && move.startsWith("flip"));
  }
}

export class TakenDiscardThrownBack extends PlayNine {
  static rule = "draw_first";
  allows(move) {
    const flips = this.faceDown().map((slot) => `flip ${slot}`);
    return super.allows(move) || (isTurn(this) && flips.includes(move));
  }
}

export class SecondDraw extends PlayNine {
  static rule = "already_drawn";
  allows(move) {
    return super.allows(move) || (this.drawn !== null && move === "draw");
  }
}

export class SkipOnALastShot extends PlayNine {
  static rule = "skip_not_allowed";
  allows(move) {
    return super.allows(move) || (this.out !== null && this.drawn !== null && move === "skip");
  }
}

export class DrawAfterOneTeeOffCard extends PlayNine {
  static rule = "tee_off_first";
  allows(move) {
    return super.allows(move) || (this.teeFlipsLeft === 1 && move === "draw");
  }

  play(move) {
    if (move === "draw") this.teeFlipsLeft = 0;
    super.play(move);
  }
}

export class PlayGoesOnAfterTheEnd extends PlayNine {
  static rule = "game_over";
  allows(move) {
    return super.allows(move) || (this.isOver() && move === "draw");
  }
}

export class ImpactCardThatIsNotHeld extends GolfGo {
  static rule = "impact_not_held";
  allows(move) {
    const [verb, kind] = move.split(" ");
    const fits = !this.isOver() && verb === "play" && this.fits(kind, this.ball.lie);
    return fits || this.legalMoves().includes(move);
  }
}
