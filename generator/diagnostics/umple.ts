// The numbers of Umple's errors and warnings that each diagnostic answers to. The manual and the
// comparison with Umple's examples read this; the generator does not.

import type { DiagnosticCode } from './catalogue.js';

export const UMPLE_NUMBERS: Partial<Record<DiagnosticCode, readonly number[]>> = {
  'missing-file': [1510],
  'unknown-mixset': [1513],

  'stray-character': [100, 110, 120, 130, 140, 150, 152, 160, 200],
  'malformed-name': [100, 110, 120, 130, 132, 140, 150, 152, 160, 200],
  'missing-semicolon': [83, 1006, 1007],
  unclosed: [1016, 1504],
  'extra-brace': [1016, 1505],
  'misspelt-arrow': [1006],
  unexpected: [1006, 1007, 1008, 1501, 1502],
  incomplete: [1006, 1007, 1008, 1502],
  'not-a-statement': [1016, 1500, 1503],
  'not-a-member': [1007],
  'not-in-a-state': [1006],
  'java-field': [142, 1007],
  'misspelt-range': [4],
  'missing-arrow': [1007],
  'missing-end-type': [3607],
  'extra-word-in-end': [1007],
  'action-without-slash': [1006],
  'transition-out-of-order': [1006],
  'dotted-event': [1006],

  'duplicate-type': [95, 96, 102, 103, 104, 105, 106, 203],
  'unknown-type': [5, 33, 39, 202, 221, 223],
  'unstorable-type': [46],
  'inheritance-cycle': [11, 12],
  'two-parents': [34],
  'duplicate-member': [22, 23, 44, 52, 112],
  'duplicate-role': [19],
  'overloaded-method': [49, 71],
  'duplicate-parameter': [214],
  'member-of-interface': [20, 213],
  'missing-default': [6],
  'constant-without-value': [35],
  'constant-without-zero': [37],
  'initial-value-type': [141],
  'unknown-key-member': [27],
  'changeable-parent': [14, 16],
  'immutable-with-machine': [15],
  'immutable-class-end': [13, 17],
  'immutable-two-way': [17],

  'impossible-multiplicity': [4],
  'reflexive-roles': [21, 32],
  'lone-participant': [8],
  unsortable: [24, 25],
  'widened-end': [180, 181],

  'trait-cycle': [204, 205],
  'unbound-parameter': [219],
  'two-class-bounds': [224],
  'unmet-bound': [206, 225],
  'not-in-trait': [212, 215, 230, 231, 232],
  'adjusted-twice': [211, 216, 229],
  'adjusted-requirement': [212],
  'renamed-to-taken': [220, 237],
  'removed-initial-state': [233],
  'conflicting-methods': [210],
  'conflicting-attributes': [217],
  'repeated-attribute': [218],
  'conflicting-behaviours': [235, 236],
  'undecided-transitions': [234],
  'different-initial-states': [228],
  'unmet-requirement': [208],
  'different-requirement': [208],
  'unmet-interface': [222],
  'false-claim': [90, 91, 92, 93, 94],
  'false-alternatives': [90, 91, 92, 93, 94],

  'unknown-state': [50, 64, 68],
  'ambiguous-state': [66],
  'history-without-substates': [65],
  'different-signature': [51],
  'inner-transition-wins': [55],
  'shadowed-transition': [54, 69, 70],
  'unspecified-in-pool': [62],
  'unreachable-state': [67],
  'nothing-to-queue': [56, 57],
  'leaving-final-state': [72],
  'state-named-history': [63],
  'state-named-final': [74],
  'starts-in-final': [74],

  'invalid-code': [1010],
  'unknown-name': [28, 207],
  'mismatched-comparison': [29],
  'unknown-operation': [1012, 1014],
  'unknown-label': [1512],

  'uncapitalised-class': [101, 111, 201],
  'capitalised-member': [121, 131],
  'needless-lazy': [3],
  'java-constructor': [170],
  'empty-key': [47],
  'repeated-key-member': [26],
  'key-without-participant': [1011],
  'many-singletons': [10],
  'singleton-with-partner': [2],
  'relaxed-end': [2],
  'endless-association': [9, 18],
  'unchecked-multiplicity': [36],

  'abstract-in-heading': [1503],
  'dollar-in-name': [100, 130],
  'same-accessor': [48],
  'extended-singleton': [40],
  'no-first-object': [9, 18],
  'queued-result': [41],
  'regions-at-top': [53],
  'same-region-name': [73],
  'machine-named-as-enum': [97],
};

export interface Exception {
  readonly numbers: readonly number[];
  /** What the model's text must hold. Umple gives some numbers for other faults too. */
  readonly sign: RegExp;
  /** The rule serves only Umple's Java, or Ruleloom leaves the construct out. */
  readonly reason: string;
}

/** Errors of Umple's for which Ruleloom may accept a model, even when lenient. */
export const NOT_REFUSED: readonly Exception[] = [
  {
    numbers: [24],
    sign: /\bsorted\s*\{\s*(\w+)[^]*\b(Date|Time)\s+\1\b/,
    reason: 'Umple’s Java cannot sort by a date or a time. Here both have an order.',
  },
  {
    numbers: [32],
    sign: /\bclass\s+(\w+)\s*\{[^{}]*\*\s*\1\s*--\s*[\d.*]+\s*(?!\1\b)[a-z]/i,
    reason: 'A list that is named like its class clashes only in the generated Java.',
  },
  {
    numbers: [38],
    sign: /\b(canSet|next)[A-Z]/,
    reason: 'The name clashes only with a private field of the generated Java.',
  },
  {
    numbers: [58, 59, 60, 61],
    sign: /\b(queued|pooled)\b/,
    reason:
      'Java has one thread and one queue for each object. Here each machine has its own kind.',
  },
  {
    numbers: [75],
    sign: /\btimer\s*\{/i,
    reason: 'A machine called `timer` clashes only with Java’s class `Timer`.',
  },
  {
    numbers: [80],
    sign: /\babstract\s*;/,
    reason:
      'Java’s constructor for a `1 -- 1` makes the partner, which cannot be abstract. Here either is made first.',
  },
  {
    numbers: [1502],
    sign: /^\s*(req|implementsReq)\s/m,
    reason:
      'Requirements (`req`, `implementsReq`) are skipped unread. Other faults of structure are refused.',
  },
  {
    numbers: [3500, 3501, 3502, 3503, 3504, 3505, 3507],
    sign: /<<!|\bemit\s/,
    reason: 'Text templates are left out.',
  },
  {
    numbers: [3607],
    sign: /\b(public|private)\s+(in|out|port)\s/,
    reason: 'Ports are left out. An association without its class is refused.',
  },
  { numbers: [4500], sign: /<FIXML/, reason: 'FIXML is left out.' },
];
