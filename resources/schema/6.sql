-- Version 6: a discount is the seller's business, so no note that a proposal may print names one.

UPDATE parts_sources SET note = substr(note, 1, instr(note, ', less a discount of ') - 1) WHERE instr(note, ', less a discount of ') > 0;
UPDATE parts_sources SET note = NULL WHERE note GLOB 'Less a discount of *';
