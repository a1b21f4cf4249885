tracker:
  title: Počítání karet
  corner: Kde je?
  rule: "U každé karty šance, že se skrývá u soupeře, nebo v řece. Vychází z vašich ztrát a ze všech dosud otočených karet.\nFajfka a křížek jsou jisté. Ostatní čísla předpokládají, že soupeř pokládá karty náhodně. Oko značí právě otočenou kartu."
  held: "{seat} ji má v ruce nebo lícem dolů: {chance}."
  sunk: "Leží lícem dolů v řece: {chance}."
  on-top: "Je v řece navrchu: {chance}."
  held-up: "{seat} ji má: právě byla otočena."
  sunk-up: Jedna byla právě otočena z řeky a další v ní není.
bluffs:
  heading: Hromádky v každém kole, vrchní karty jsou uprostřed
  bid: Sázka {bid}
  bluff: Blaf na {bid}
  round: Kolo {number}
  stack: "{seat}, odshora: {cards}."
  why: "Sázka {bid} byla blaf: sahala až k vlastnímu Úderu."
  called: Soupeř složil, a tak se blaf vymstil.
  worked: Soupeř přihodil a naletěl.
  failed: Soupeř přihodil a sázku splnil.
  winner: Kolo vyhrává {seat}.
  never: "{seat}: ani jeden blaf."
  in-round: "{seat}: blaf v kole {rounds}."
  in-rounds: "{seat}: blaf v kolech {rounds}."
