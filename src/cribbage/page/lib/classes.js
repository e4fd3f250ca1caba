/** A class attribute from the names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
