create type media.preset_cut as (
    preset text, x integer, y integer, width integer, height integer, is_enough boolean
);

comment on type media.preset_cut is 'The box that a preset takes from a picture, and whether it is enough.';
