create function catalog.overrule_option_copy()
returns trigger
language plpgsql
as $$
begin
    update catalog.drafted_picture d set state = 'OVERRULED' where d.option_id = old.id;
    return null;
end;
$$;

comment on function catalog.overrule_option_copy is
'An option whose picture a person has replaced or removed does not get iiko''s again.';

create trigger overrule_copy after update of image_id on catalog.option
for each row when (old.image_id is not null and old.image_id is distinct from new.image_id)
execute function catalog.overrule_option_copy();
