create function payment.drop_message()
returns trigger
language plpgsql
as $$
begin
    perform pgmq.delete('payments', old.message_id);
    return null;
end;
$$;

comment on function payment.drop_message is 'A call''s message goes with it.';

create trigger drop_message after delete on payment.call
for each row execute function payment.drop_message();
