create function ordering.dish_comment(line ordering.order_line)
returns text
language plpgsql stable
as $$
begin
    return (
        select c.dish_comments[line.position] from ordering.contact c where c.order_id = line.order_id
    );
end;
$$;

comment on function ordering.dish_comment is
'What a guest wrote about a line. It is erased with their contact.';

grant execute on function ordering.dish_comment to vitrina_staff, vitrina_guest;
