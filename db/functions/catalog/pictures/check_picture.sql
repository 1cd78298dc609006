create function catalog.check_picture()
returns trigger
language plpgsql
as $$
declare
    field text := tg_argv[0];
    fields jsonb := to_jsonb(new);
    use text := coalesce(tg_argv[1], fields ->> 'size');
begin
    if fields ->> field is not null and (fields -> field, fields -> 'size')
        is distinct from (to_jsonb(old) -> field, to_jsonb(old) -> 'size') then
        perform media.require_fit((fields ->> field)::bigint, catalog.picture_slots(use), field);
    end if;
    return new;
end;
$$;

comment on function catalog.check_picture is 'Refuses a picture that is too small for where it is put.';

create trigger check_picture before insert or update on catalog.product_image
for each row execute function catalog.check_picture('media_id', 'product');

create trigger check_picture before insert or update on catalog.category
for each row execute function catalog.check_picture('image_id', 'category');

create trigger check_icon before insert or update on catalog.category
for each row execute function catalog.check_picture('icon_id', 'option');
create trigger check_picture before insert or update on catalog.option
for each row execute function catalog.check_picture('image_id', 'option');

create trigger check_picture before insert or update on catalog.badge
for each row execute function catalog.check_picture('image_id', 'badge');

create trigger check_picture before insert or update on catalog.grid_item
for each row execute function catalog.check_picture('image_id');
