// The comment by which a diagram's file is known to be ours to replace.

export const SIGNATURE = 'Drawn by ruleloom diagram. Change the model, not this file.';
