/** The figures that Solitaire's page is drawn to. */

export const DEALS = 4;
export const CARDS_A_DEAL = 13;
export const TO_BEAT = 101;
export const TRACK = 121;
