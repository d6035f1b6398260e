// The language's own words, each with a line of explanation.

export const KEYWORDS = {
  class: 'A kind of object. Classes of one name are merged, across files too.',
  interface: 'Methods and constants that several classes share.',
  trait: 'Members that are copied into each class that `isA` it.',
  associationClass: 'A class with one object for each pair of its participants.',
  external: 'A class that is defined outside the model.',
  enum: 'A fixed set of named values.',
  association: 'Associations that are written outside their classes.',
  statemachine: 'A machine that classes reuse with `name as Machine`.',
  use: 'Reads another `.ump` file, one from a library with `lib:`, or turns a mixset on.',
  import: "A TypeScript import, for all of the model's code.",
  mixset: 'Declarations that count only once `use` names them.',
  namespace: 'Accepted for Umple. It has no effect on the generated code.',
  glossary: 'Plurals for default role names, as in `person: people;`.',
  isA: 'Extends a class, implements an interface or uses a trait.',
  abstract: 'Only its subclasses can have objects, or give the method a body.',
  singleton: 'The class has one object, which `getInstance()` gives.',
  immutable: 'It cannot change once its object is made.',
  lazy: 'It need not be given when its object is made.',
  settable: 'It can be changed, as any attribute can.',
  internal: "Only the class's own code reaches it.",
  defaulted: 'It can be reset to its initial value.',
  const: 'A constant of the class.',
  unique: 'No two objects have the same value.',
  autounique: 'A number that is counted up for each new object.',
  key: 'The members by which two objects are equal.',
  sorted: 'Keeps the list in the order of an attribute.',
  self: 'An association whose two ends are one, as in `0..1 self spouse`.',
  public: 'Any code may call the method.',
  protected: 'Only the class and its subclasses may call the method.',
  private: "Only the class's own code may call the method.",
  static: 'It belongs to the class, and not to an object.',
  before: 'Code to run before a method, an accessor or the constructor.',
  after:
    '`after(seconds)` or `after(2 days)` is a timer. In a class, code to run after a method or an accessor.',
  around: 'Code to run around a method, which runs at `around_proceed:`.',
  active: 'An activity that starts when its object is made.',
  visible: 'Who may know it: each `$viewer` for whom the condition holds.',
  editable: 'When code outside the model may write it.',
  was: 'The name by which stored data knows it.',
  queued: 'The machine takes its events one after another.',
  pooled: 'The machine keeps an event until some state takes it.',
  as: 'Reuses a standalone machine, or renames what a trait brings.',
  entry: 'Runs as the state is entered.',
  exit: 'Runs as the state is left.',
  do: 'An activity that runs while in the state, and may `await`.',
  end: 'A state that ends the machine, and keeps the object.',
  final: 'A state that ends the machine, and deletes the object.',
  when: 'Fires on entry, or in whichever step makes the condition true.',
  afterEvery: 'Fires again and again, this many seconds apart, or a duration such as `1 hour`.',
  at: 'Fires at an instant, and follows changes of its value.',
  unspecified: 'Takes any event that the state has no transition for.',
  refuse: 'Why this state does not take the event.',
  by: 'Who may send the event: an entity or a list.',
  in: 'The values that the argument may have.',
  else: 'What the refusal says. `${…}` is filled in.',
  H: 'The substate that was last active.',
  HStar: 'The substates that were last active, at every depth.',
} as const;

export type Keyword = keyof typeof KEYWORDS;

export const TYPES = {
  String: 'Text.',
  Character: 'One character.',
  Integer: 'A whole number.',
  Double: 'A number that may have a fraction.',
  Float: 'The same as `Double`.',
  Decimal: 'An exact number, as for money. It is a string in JSON.',
  Boolean: '`true` or `false`.',
  Date: 'A day, as an ISO string.',
  Time: 'A time of day, as an ISO string.',
  Instant: 'A moment, in milliseconds since 1970.',
  List: '`List<T>` is a read-only list, the same as `T[]`.',
  Optional: '`Optional<T>` is a `T` or `null`.',
} as const;

export const CODE_WORDS = {
  $world: "The object's world, with `create`, `now` and `random`.",
  $sender: 'Who sent the event. It has the type of the `by` of its transition.',
  $viewer: 'Whose view is being made, in a `visible` condition.',
  $signal: 'Aborts when the activity is stopped.',
} as const;

export function explained(words: Readonly<Record<string, string>>, word: string): string | null {
  return Object.hasOwn(words, word) ? words[word]! : null;
}
