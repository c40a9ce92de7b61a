/** Everyday words that pass the script's other tests, and that a computer player should not bring up among children. */
export const UNFIT = new Set(
  `sperm urine groin climax screw oral affair mate stripped expose rear butt bust hooked babe
  intimate provocative diarrhea reproductive hormone bloody damn hell jerk stupid dumb freak loser fool crazy insane
  mad fat overweight dwarf savage crippled crippling handicap handicapped lame hicks oriental aboriginal caste tribal
  minority ethnic illegitimate inferior abnormal primitive slum immigrant migrant undocumented plantation
  drunk drunken vodka liquor cigarette cigar tobacco smoking coke gambling betting casino
  hostage ransom slain slaughter beheaded assassinated lynch autopsy coroner bloodshed casualty deceased dying fatal lethal
  mortality burial interred martyr hanging hung slash slashed slashing severed poisoning anthrax coma abused abusive
  harassed brutal violence violent gunfire gunshot shooting shotgun shrapnel shelling shelled bombardment ammunition
  guerrilla militia fundamentalist starvation malnutrition cleansing hatred prejudice discrimination`.split(/\s+/),
);
