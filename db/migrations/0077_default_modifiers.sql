-- An order asks which defaults each dish lacks, and few of a dish's modifiers are defaults.
create index imported_dish_modifier_default_idx on iiko_import.imported_dish_modifier (imported_dish_id)
where default_quantity > 0;
