create domain media.fraction as numeric check (value between 0 and 1);
comment on domain media.fraction is 'a number from 0 to 1';

-- What staff may set. The domain NAME_json carries the type NAME in a request.
create type media.file_fields as (
    original_name platform.label, alt platform.label, folder platform.label,
    focal_x media.fraction, focal_y media.fraction, crops jsonb
);
create domain media.file_fields_json as jsonb;

create type media.crop_fields as (x integer, y integer, width integer, height integer);
create domain media.crop_fields_json as jsonb;
