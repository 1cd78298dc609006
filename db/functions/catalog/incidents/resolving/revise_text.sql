create function catalog.revise_text(of_incident bigint, expected integer, composition text, description text)
returns void
language plpgsql
as $$
declare
    revised_id bigint;
begin
    perform catalog.begin_edit();
    select i.product_id into revised_id from catalog.binding_incident i
    where i.id = of_incident and i.type = 'DESCRIPTION_CHANGED' and i.status = 'OPEN';
    if not found then
        perform platform.refuse(409, 'NOT_A_DESCRIPTION.no_such_incident');
    end if;
    perform catalog.save_product(
        revised_id, expected, jsonb_build_object('composition', composition, 'description', description)
    );
    perform catalog.dismiss_incidents(array[of_incident], null, 'TEXT_REVISED');
end;
$$;

comment on function catalog.revise_text is
'Answers a changed description by setting the product''s own texts.';

grant execute on function catalog.revise_text to vitrina_admin;
