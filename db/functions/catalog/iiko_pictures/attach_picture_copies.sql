create function catalog.attach_picture_copies()
returns void
language plpgsql
as $$
declare
    copy_ids bigint[];
begin
    if not exists (select from catalog.ended_picture_copy) then
        return;
    end if;
    -- Edits take turns, so what is read from here on includes every choice that a person has made.
    perform catalog.begin_edit();
    copy_ids := array(select e.id from catalog.ended_picture_copy e);
    perform catalog.judge_picture_copies(copy_ids);
    perform catalog.attach_product_copies(copy_ids);

    update catalog.option o set image_id = d.file_id
    from catalog.drafted_picture d where d.id = any(copy_ids) and d.state = 'COPIED' and d.option_id = o.id;
end;
$$;

comment on function catalog.attach_picture_copies is
'Gives products and options the copies that have ended well.';
