-- What staff may set. The domain NAME_json carries the type NAME in a request.
create type media.file_fields as (
    original_name platform.label, alt platform.label,
    focal_x numeric(5, 4), focal_y numeric(5, 4) -- noqa: LT01
);
create domain media.file_fields_json as jsonb;

create type media.crop_fields as (x integer, y integer, width integer, height integer);
create domain media.crop_fields_json as jsonb;
