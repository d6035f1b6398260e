// Models that have one of everything that a diagram shows.

export const PLAYER = `
class Player {
  Integer volume = 3;
  Boolean hasDisc = true;
  status {
    unplug() -> Off;
    mute() / { volume = 0; };
    Off {
      press [hasDisc] -> On;
      resume -> On.Playing.H;
      rest -> Asleep.HStar;
      smash -> Broken;
      sell -> Sold;
      louder refuse "It is off";
    }
    On {
      entry / { volume = 3; }
      exit / { volume = 0; }
      press -> Off;
      hold -> Off;
      louder [volume < 11] / { volume += 1; };
      Playing {
        restart -> First;
        First { next -> Second; again -> First; skip [volume > 0] -> First; }
        Second { after(90) -> First; eject -> Off; }
      }
      ||
      Light {
        Dim { do { await Promise.resolve(); } toggle -> Bright; }
        Bright { -> Dim; }
      }
    }
    Asleep { reset -> Asleep; Dozing { Lightly { stir -> Asleep; } } }
    end Sold {}
    final Broken {}
  }
}`;

export const SCHOOL = `
enum Grade { Pass, Fail }
interface Named { String title(); }
class School { singleton; 1 <@>- * Person people; }
class Person {
  abstract;
  isA Named;
  name;
  String[] nicknames;
  Integer letters = { name.length }
  0..1 self partner;
  0..1 mentor -- * Person pupils;
  String title() { return name; }
}
class Student {
  isA Person;
  lazy Grade grade;
  * -- 1..6 Course courses;
  standing { Enrolled { leave(Date day) -> Gone; } Gone {} }
}
class Teacher { isA Person; }
class Course { * -> 0..1 Teacher tutor; }`;

/** Names that Mermaid keeps for itself, and code that looks like markup. */
export const AWKWARD = String.raw`
class note { direction; __init__; a$b$; 1 -- * style links; }
class style { String[] classDef; Integer größe; }
class end { isA note; }
class 図書 {
  name;
  state {
    note {
      entry / { name = "<img src=x onerror=alert(1)> &amp; ]]> <!-- é 漢字 😀"; }
      go [name != "a: b; %% c --> d { } [[fork]] <<choice>>"] -> direction;
      stay / { name = "**bold** _it_ [a](b) $$x$$ #35; fa:fa-car \\n ~T~"; };
    }
    direction {
      exit / { name = "direction LR end note %%{init: {}}%%"; }
      TB / { name = 'state "x" as y'; } -> default;
      default { hide [name == "1. style a:#b;"] -> note; }
    }
  }
}`;
