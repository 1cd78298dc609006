create function media.save_preset(wanted media.preset)
returns void
language plpgsql
as $$
declare
    slot text := split_part(wanted.name, '@', 1);
    -- Locked, so that a preset and its @2x cannot be given two shapes at once.
    base media.preset := (select p from media.preset p where p.name = slot for update);
    constraint_name text;
    column_name text;
begin
    insert into media.preset (name, width, height, fit, min_width, min_height)
    values (wanted.name, wanted.width, wanted.height, wanted.fit, wanted.min_width, wanted.min_height)
    on conflict (name) do update set (width, height, fit, min_width, min_height)
        = (excluded.width, excluded.height, excluded.fit, excluded.min_width, excluded.min_height);

    if wanted.name = slot then
        if (wanted.width, wanted.height, wanted.fit) <> (base.width, base.height, base.fit) then
            perform media.align_densities(wanted);
        end if;
    elsif base.name is null then
        perform platform.invalid('name', 'NOT_FOUND.base_preset', jsonb_build_object('preset', slot));
    elsif wanted.fit <> base.fit then
        perform platform.invalid(
            'fit', 'INVALID_VALUE.preset_fit',
            jsonb_build_object('fit', platform.say('FIT.' || base.fit), 'preset', slot)
        );
    elsif not media.is_same_shape(wanted.width, wanted.height, base.width, base.height) then
        perform platform.invalid('height', 'INVALID_VALUE.preset_shape', jsonb_build_object(
            'preset', slot, 'width', base.width, 'height', base.height
        ));
    end if;
exception when integrity_constraint_violation then
    get stacked diagnostics constraint_name = constraint_name, column_name = column_name;
    perform platform.explain_violation(sqlstate, 'media.preset', constraint_name, column_name);
end;
$$;

comment on function media.save_preset is
'Adds or changes a preset. Its @2x follows at once, and every file in the background.';

grant execute on function media.save_preset to vitrina_admin;
