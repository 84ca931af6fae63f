export const VIEW = "sourcebound.review";
export const SHOW = "sourcebound.review.show";
export const APPLY = "sourcebound.review.applyFix";
export const REMEDY = "sourcebound.review.remedy";
